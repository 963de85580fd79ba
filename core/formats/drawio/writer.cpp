#include "core/base/number.h"
#include "core/base/progress.h"
#include "core/formats/drawio/cell_drafts.h"
#include "core/formats/drawio/drawio.h"

#include <QXmlStreamWriter>

#include <ranges>

namespace nearside::drawio {
namespace {

class PageWriter {
public:
    PageWriter(QXmlStreamWriter& xml, const Page& page) : xml_(xml), scene_(page) {}

    void write(std::size_t index)
    {
        const Page& page = scene_.page();
        xml_.writeStartElement("diagram");
        attribute("id", "page-" + std::to_string(index + 1));
        attribute("name", page.header.name);
        xml_.writeStartElement("mxGraphModel");
        attribute("page", "0");
        if (page.header.background.visible())
            attribute("background", page.header.background.hex().substr(0, 7));
        xml_.writeStartElement("root");
        const Id root = freshId("0");
        xml_.writeEmptyElement("mxCell");
        attribute("id", root);

        std::vector<std::vector<Slot>> layers(page.header.layers.size());
        for (const Slot slot : page.backToFront())
            layers[page.layerIndex(scene_[slot])].push_back(slot);
        for (std::size_t i = 0; i < layers.size(); ++i)
            writeLayer(page.header.layers[i], root, layers[i]);
        for (int open = 0; open < 3; ++open)
            xml_.writeEndElement();
    }

private:
    /// A cell that others are written within.
    struct Parent {
        Id id; ///< Empty until it is written.
        Rect box;

        /// A whole number, so that taking it from a coordinate loses little.
        [[nodiscard]] Vector origin() const
        {
            return box.empty() ? Vector{} : Vector{std::floor(box.left), std::floor(box.top)};
        }
    };

    /// Groups, layers and elements have one set of ids in draw.io.
    Id freshId(const Id& wanted)
    {
        Id id = wanted;
        while (scene_.page().elements.slotOf(id) || !usedIds_.insert(id).second)
            id = wanted + '-' + std::to_string(++suffix_);
        return id;
    }

    void writeLayer(const Layer& layer, const Id& root, std::span<const Slot> members)
    {
        const Parent top{freshId(layer.id.empty() ? "1" : layer.id)};
        xml_.writeEmptyElement("mxCell");
        attribute("id", top.id);
        attributeUnlessEmpty("value", layer.name);
        attributeUnlessEmpty("style", layer.locked ? "locked=1;" : "");
        attribute("parent", root);
        attributeUnlessEmpty("visible", layer.visible ? "" : "0");

        std::unordered_map<Id, Parent> groups;
        for (const Slot slot : members)
            for (const Id& group : scene_.page().ancestry(scene_[slot].extras->group))
                groups[group].box = groups[group].box.united(scene_.box(slot));

        for (const Slot slot : members) {
            reportProgress(written_++ / static_cast<double>(scene_.page().elements.size()));
            const Element& element = scene_[slot];
            const Parent* parent = &top;
            const std::vector<Id> ancestry = scene_.page().ancestry(element.extras->group);
            for (const Id& id : ancestry | std::views::reverse) {
                Parent& group = groups.at(id);
                if (group.id.empty())
                    writeGroup(id, group, *parent);
                parent = &group;
            }
            CellDraft cell = element.kind() == Kind::Line ? draftEdge(scene_, slot) : draftVertex(element);
            cell.style.setUnless("locked", element.extras->locked, 0);
            writeCell(cell, element.id, *parent);
        }
    }

    void writeGroup(const Id& id, Parent& group, const Parent& parent)
    {
        group.id = freshId(id);
        const Point corner = Point{} + group.origin();
        CellDraft cell{.geometry = {corner, group.box.bottomRight() - corner}};
        cell.style.add("group;");
        writeCell(cell, group.id, parent);
    }

    void writeCell(const CellDraft& cell, const Id& id, const Parent& parent)
    {
        xml_.writeStartElement("mxCell");
        attribute("id", id);
        attribute("value", cell.html);
        attribute("style", cell.style.text());
        attribute(cell.role == Cell::Role::Edge ? "edge" : "vertex", "1");
        attribute("parent", parent.id);
        attributeUnlessEmpty("source", cell.terminals[0]);
        attributeUnlessEmpty("target", cell.terminals[1]);
        writeGeometry(cell.geometry, parent.origin());
        xml_.writeEndElement();
        for (const CellDraft& child : cell.children)
            writeCell(child, freshId(id + "-text"), {id});
    }

    void writeGeometry(const Geometry& geometry, Vector origin)
    {
        xml_.writeStartElement("mxGeometry");
        coordinates(geometry.relative ? geometry.position : geometry.position - origin);
        number("width", geometry.size.x);
        number("height", geometry.size.y);
        attributeUnlessEmpty("relative", geometry.relative ? "1" : "");
        attribute("as", "geometry");
        for (const int end : {0, 1})
            if (geometry.ends[end])
                writePoint(*geometry.ends[end] - origin, end == 0 ? "sourcePoint" : "targetPoint");
        if (geometry.offset.length() > 0.01)
            writePoint(Point{} + geometry.offset, "offset");
        if (!geometry.hints.empty()) {
            xml_.writeStartElement("Array");
            attribute("as", "points");
            for (const Point hint : geometry.hints)
                writePoint(hint - origin, "");
            xml_.writeEndElement();
        }
        xml_.writeEndElement();
    }

    void writePoint(Point point, std::string_view purpose)
    {
        xml_.writeEmptyElement("mxPoint");
        coordinates(point);
        attributeUnlessEmpty("as", purpose);
    }

    void coordinates(Point point)
    {
        number("x", point.x);
        number("y", point.y);
    }

    void number(const char* key, double value)
    {
        attributeUnlessEmpty(key, value == 0 ? "" : formatNumber(roundToDecimals(value, 6)));
    }

    void attributeUnlessEmpty(const char* key, std::string_view value)
    {
        if (!value.empty())
            attribute(key, value);
    }

    void attribute(const char* key, std::string_view value)
    {
        // XML has no way to hold these.
        QString text = QString::fromUtf8(value);
        for (QChar& c : text)
            if ((c < u' ' && c != u'\t' && c != u'\n' && c != u'\r') || c > u'\xfffd')
                c = QChar::ReplacementCharacter;
        xml_.writeAttribute(key, text);
    }

    QXmlStreamWriter& xml_;
    Scene scene_;
    std::unordered_set<Id> usedIds_;
    std::size_t suffix_ = 0;
    double written_ = 0;
};

} // namespace
} // namespace nearside::drawio

std::string nearside::writeDrawio(const Document& document)
{
    Notes unread;
    return writeDrawio(document, unread);
}

std::string nearside::writeDrawio(const Document& document, Notes& /*notes*/)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartDocument();
    xml.writeStartElement("mxfile");
    xml.writeAttribute("host", "Nearside");
    for (std::size_t i = 0; i < document.pages.size(); ++i) {
        const ProgressScope page = stepOf(i, document.pages.size());
        drawio::PageWriter(xml, document.pages[i]).write(i);
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}
