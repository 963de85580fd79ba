#include "core/formats/dia/dia.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/document/validity.h"
#include "core/encoding/inflate.h"
#include "core/encoding/xml_mending.h"
#include "core/figure/parts.h"
#include "core/formats/dia/object.h"
#include "core/formats/foreign/draft.h"

namespace nearside::dia {
namespace {

Transform matrixOf(const Properties& group)
{
    const Property matrix = group["matrix"];
    if (!matrix || matrix.values().front().name != "matrix")
        return {};
    return {{matrix.numberIn("xx", 1), matrix.numberIn("yx")},
            {matrix.numberIn("xy"), matrix.numberIn("yy", 1)},
            {fromCentimetres(matrix.numberIn("x0")), fromCentimetres(matrix.numberIn("y0"))}};
}

void transform(Element& element, const Transform& by)
{
    const auto ofFramed = [&](OneOf<ShapeBody, ImageBody, SolidBody> auto& body) {
        const Frame old = std::exchange(body.frame, body.frame.transformed(by));
        if (old.width > 0 && old.height > 0)
            element.style.edit().fontSize *= std::min(body.frame.width / old.width, body.frame.height / old.height);
    };
    const auto ofPath = [&](PathBody& path) {
        for (Point& point : path.points)
            point = by(point);
    };
    const auto ofLine = [&](LineBody& line) {
        line.ends = {by(line.ends.startPoint), by(line.ends.endPoint)};
        Routing& routing = line.routing.edit();
        for (Point& point : routing.waypoints)
            point = by(point);
        if (routing.route == Route::Elbow && by.xAxis.x != 0 && by.xAxis.y != 0)
            routing.route = Route::Straight;
    };
    const auto ofTable = [&](TableBody& table) {
        const Frame old = table.frame;
        table.transform(by);
        const double down = old.height > 0 ? table.frame.height / old.height : 1;
        const double scale = std::min(down, old.width > 0 ? table.frame.width / old.width : 1);
        for (Shared<TableRow>& row : table.rows)
            row.edit().leastHeight *= down;
        element.style.edit().fontSize *= scale;
        element.style.edit().padding *= scale;
        clampToRanges(element.style.edit());
    };
    element.visitToEdit(ofFramed, ofPath, ofLine, ofTable,
                        [&](OneOf<DimensionBody, SequenceBody, ConstructionBody> auto& body) { body.transform(by); });
    fitToParts(element);
}

class Reader {
public:
    Reading read(std::string_view xml)
    {
        const XmlNode diagram = parseMendedXml(xml, draft_.notes());
        if (diagram.name != "diagram" || !(diagram.child("diagramdata") || diagram.child("layer")))
            diagram.fail("this is XML, but no Dia diagram");
        const Color background = Properties(diagram.child("diagramdata"), {&faults_})["background"].color(white);
        PageHeader header{
            .name = defaultPageName(0), .background = background == white ? Color{} : background, .layers = {}};
        for (const XmlNode& layer : diagram.children) {
            if (layer.name != "layer")
                continue;
            const Id id = header.layers.empty() ? Id{} : "layer-" + std::to_string(header.layers.size() + 1);
            header.layers.push_back(
                {id, std::string(layer.attribute("name").value_or("")), layer.attribute("visible") != "false"});
            gather(layer, {.layer = id});
        }
        const Shapes shapes = makeShapes();
        const ProgressScope afterParsing(0.5, 1);
        forEachReporting(entries_, [&](const Entry& entry) { orLeaveOut(entry.object, [&] { add(entry, shapes); }); });
        keepTextsWithTheirShapes();
        return draft_.finish(std::move(header));
    }

private:
    /// What an object has from the groups and the layer that it lies in.
    struct Setting {
        Id layer;
        Id group;
        Transform toPage;
    };

    struct Entry {
        Object object;
        Setting setting;
        std::optional<Element> shape;
    };

    void gather(const XmlNode& parent, const Setting& setting)
    {
        for (const XmlNode& child : parent.children) {
            if (child.name == "group") {
                const Id id = "group-" + std::to_string(++groupCount_);
                draft_.add(Group{.id = id, .parent = setting.group});
                gather(child, {setting.layer, id, matrixOf({&child, {&faults_}}).then(setting.toPage)});
            } else if (child.name == "object") {
                entries_.push_back({Object(child, faults_), setting});
            }
        }
    }

    void orLeaveOut(const Object& object, const auto& read)
    {
        try {
            read();
        } catch (const Error& error) {
            faults_.addLeftOut(error.what(), object.log.placeOf(object.node));
        }
    }

    /// They come first, since where a connector ends depends on their outlines.
    Shapes makeShapes()
    {
        Shapes shapes;
        for (Entry& entry : entries_) {
            stopIfCancelled();
            if (!isConnector(entry.object))
                orLeaveOut(entry.object, [&] { entry.shape = shapeOf(entry.object, draft_.notes()); });
            if (entry.shape)
                shapes.emplace(entry.object.id, &*entry.shape);
        }
        return shapes;
    }

    void add(const Entry& entry, const Shapes& shapes)
    {
        const Object& object = entry.object;
        std::vector<Element> elements;
        if (entry.shape) {
            elements.emplace_back(*entry.shape).id = object.id;
            for (const Object::Connection& connection : object.connections)
                carriers_.emplace_back(connection.target,
                                       entry.shape->frame() ? entry.shape->frame()->bounds() : Rect{});
        } else if (isConnector(object)) {
            elements = connectorsOf(object, shapes, draft_.notes());
        }
        const auto& [layer, group, toPage] = entry.setting;
        for (Element& element : elements) {
            if (toPage != Transform{})
                transform(element, toPage);
            if (!group.empty() || !layer.empty()) {
                element.extras.edit().group = group;
                element.extras.edit().layer = layer;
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
    Faults faults_{draft_.notes()};
    std::vector<Entry> entries_; ///< From back to front.
    int groupCount_ = 0;
    std::vector<std::pair<Id, Rect>> carriers_; ///< What each text is tied to, and the text's bounds.
};

} // namespace
} // namespace nearside::dia

bool nearside::isDia(std::string_view bytes)
{
    constexpr std::size_t glance = 1 << 16;
    std::string start =
        isGzip(bytes) ? inflatedStart(bytes, Packing::Gzip, glance) : std::string(bytes.substr(0, glance));
    if (xmlRootName(start) != "diagram")
        return false;
    // Other programs call their root "diagram" too. Without its zero bytes, UTF-16 spells these marks as UTF-8 does.
    std::erase(start, '\0');
    return std::ranges::any_of(std::array{"<dia:", "/~alla/dia", "<diagramdata", "<layer"},
                               [&](const char* mark) { return start.find(mark) != std::string::npos; });
}

nearside::Reading nearside::readDia(std::string_view bytes)
{
    return isGzip(bytes) ? dia::Reader().read(inflated(bytes, Packing::Gzip)) : dia::Reader().read(bytes);
}
