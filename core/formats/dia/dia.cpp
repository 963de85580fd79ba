#include "core/formats/dia/dia.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/files/inflate.h"
#include "core/formats/dia/object.h"
#include "core/formats/foreign/draft.h"

namespace nearside::dia {
namespace {

Transform matrixOf(const XmlNode& group)
{
    const Property property = Properties(&group)["matrix"];
    if (!property || property.values().front().name != "matrix")
        return {};
    const XmlNode& matrix = property.values().front();
    return {{matrix.number("xx", 1), matrix.number("yx")},
            {matrix.number("xy"), matrix.number("yy", 1)},
            {fromCentimetres(matrix.number("x0")), fromCentimetres(matrix.number("y0"))}};
}

void transform(Element& element, const Transform& by)
{
    if (const Frame* frame = element.frame()) {
        const Frame moved = frame->transformed(by);
        if (frame->width > 0 && frame->height > 0)
            element.style.edit().fontSize *= std::min(moved.width / frame->width, moved.height / frame->height);
        element.setFrame(moved);
    } else if (element.kind() == Kind::Path) {
        for (Point& point : element.edit<PathBody>().points)
            point = by(point);
    } else {
        LineBody& line = element.edit<LineBody>();
        line.ends = {by(line.ends.startPoint), by(line.ends.endPoint)};
        Routing& routing = line.routing.edit();
        for (Point& point : routing.waypoints)
            point = by(point);
        if (routing.route == Route::Elbow && by.xAxis.x != 0 && by.xAxis.y != 0)
            routing.route = Route::Straight;
    }
}

class Reader {
public:
    Reading read(const XmlNode& diagram)
    {
        if (diagram.name != "diagram" || !(diagram.child("diagramdata") || diagram.child("layer")))
            diagram.fail("this is XML, but no Dia diagram");
        const Color background = Properties(diagram.child("diagramdata"))["background"].color(white);
        PageHeader header{
            .name = defaultPageName(0), .background = background == white ? Color{} : background, .layers = {}};
        const ProgressScope afterParsing(0.5, 1);
        for (std::size_t index = 0; const XmlNode& layer : diagram.children) {
            const ProgressScope step = stepOf(index++, diagram.children.size());
            if (layer.name != "layer")
                continue;
            layer_ = header.layers.empty() ? Id{} : "layer-" + std::to_string(header.layers.size() + 1);
            header.layers.push_back(
                {layer_, std::string(layer.attribute("name").value_or("")), layer.attribute("visible") != "false"});
            addChildren(layer, {}, {});
        }
        keepTextsWithTheirShapes();
        return draft_.finish(std::move(header));
    }

private:
    void addChildren(const XmlNode& parent, const Id& group, const Transform& toPage)
    {
        for (std::size_t index = 0; const XmlNode& child : parent.children) {
            const ProgressScope step = stepOf(index++, parent.children.size());
            reportProgress(0);
            if (child.name == "group") {
                const Id id = "group-" + std::to_string(++groupCount_);
                draft_.add(Group{.id = id, .parent = group});
                addChildren(child, id, matrixOf(child).then(toPage));
            } else if (child.name == "object") {
                addObject(Object(child), group, toPage);
            }
        }
    }

    void addObject(const Object& object, const Id& group, const Transform& toPage)
    {
        std::vector<Element> elements;
        if (isConnector(object)) {
            elements = connectorsOf(object, draft_.notes());
        } else {
            elements.emplace_back(shapeOf(object, draft_.notes())).id = object.id;
            for (const Object::Connection& connection : object.connections)
                carriers_.emplace_back(connection.target,
                                       elements.front().frame() ? elements.front().frame()->bounds() : Rect{});
        }
        for (Element& element : elements) {
            if (toPage != Transform{})
                transform(element, toPage);
            if (!group.empty() || !layer_.empty()) {
                element.extras.edit().group = group;
                element.extras.edit().layer = layer_;
            }
            draft_.add(std::move(element));
        }
    }

    /// Dia's plain shapes have no label, so people tie a text to them. Such a shape carries what lies within it.
    void keepTextsWithTheirShapes()
    {
        std::unordered_map<Id, Element*> shapes;
        for (Element& element : draft_.elements())
            if (element.kind() == Kind::Shape)
                shapes.emplace(element.id, &element);
        for (const auto& [id, text] : carriers_) {
            const auto shape = shapes.find(id);
            if (shape != shapes.end() && shape->second->frame()->bounds().encloses(text))
                shape->second->edit<ShapeBody>().container = true;
            else
                draft_.notes().add("Texts that were tied to another object, left free");
        }
    }

    Draft draft_;
    Id layer_;
    int groupCount_ = 0;
    std::vector<std::pair<Id, Rect>> carriers_; ///< What each text is tied to, and the text's bounds.
};

} // namespace
} // namespace nearside::dia

bool nearside::isDia(std::string_view bytes)
{
    return isGzip(bytes) || xmlRootName(bytes) == "diagram";
}

nearside::Reading nearside::readDia(std::string_view bytes)
{
    return dia::Reader().read(isGzip(bytes) ? parseXml(inflated(bytes, Packing::Gzip)) : parseXml(bytes));
}
