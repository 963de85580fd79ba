#include "core/base/number.h"
#include "core/base/progress.h"
#include "core/figure/shown_formulas.h"
#include "core/formats/drawio/cell_drafts.h"
#include "core/formats/drawio/cell_ids.h"
#include "core/formats/drawio/cell_tree.h"
#include "core/formats/drawio/construction_writer.h"
#include "core/formats/drawio/drawio.h"
#include "core/formats/drawio/html_text.h"
#include "core/formats/drawio/losses.h"
#include "core/formats/drawio/sequence_writer.h"
#include "core/formats/drawio/vertex_reader.h"
#include "core/formats/drawio/wrapping.h"

#include <QXmlStreamWriter>

namespace nearside::drawio {
namespace {

bool showsFormulas(const Scene& scene)
{
    return std::ranges::any_of(scene.page().elements.usedSlots(),
                               [&](Slot slot) { return !formulasIn(scene[slot], scene.resolved(slot)).empty(); });
}

class PageWriter {
public:
    PageWriter(QXmlStreamWriter& xml, const Page& page, TableBudget& budget, Notes& notes)
        : xml_(xml), notes_(notes), scene_(page), ids_(scene_.page()), tables_(budget.spendOn(page, notes))
    {}

    void write(std::size_t index)
    {
        const Page& page = scene_.page();
        noteWritingLosses(page, notes_);
        xml_.writeStartElement("diagram");
        attribute("id", ids_.fresh("page-" + std::to_string(index + 1)));
        attribute("name", page.header.name);
        xml_.writeStartElement("mxGraphModel");
        attribute("page", "0");
        attributeUnlessEmpty("math", hasMath_ ? "1" : "");
        if (page.header.background.visible())
            attribute("background", page.header.background.hex());
        xml_.writeStartElement("root");
        const Id root = ids_.fresh("0");
        xml_.writeEmptyElement("mxCell");
        attribute("id", root);

        std::vector<std::vector<Slot>> layers(page.header.layers.size());
        for (const Slot slot : page.backToFront())
            if (isLeftOut(scene_, slot))
                notes_.add("Constructions that are hidden or do not exist at the moment, left out", scene_[slot].id);
            else
                layers[page.layerIndex(scene_[slot])].push_back(slot);
        for (std::size_t i = 0; i < layers.size(); ++i)
            writeLayer(page.header.layers[i], root, layers[i]);
        for (int open = 0; open < 3; ++open)
            xml_.writeEndElement();
    }

private:
    /// A cell that others are written within.
    struct Parent {
        Id id;
        Vector origin;
        bool grouped = false; ///< It is a group, or within one.
    };

    void writeLayer(const Layer& layer, const Id& root, std::span<const Slot> members)
    {
        const Parent top{ids_.fresh(layer.id.empty() ? "1" : layer.id)};
        xml_.writeEmptyElement("mxCell");
        attribute("id", top.id);
        attributeUnlessEmpty("value", layer.name);
        attributeUnlessEmpty("style", layer.locked ? "locked=1;" : "");
        attribute("parent", root);
        attributeUnlessEmpty("visible", layer.visible ? "" : "0");

        groupsOnLayer_.clear();
        for (const Branch& branch : cellTreeOf(scene_, members, notes_))
            writeBranch(branch, top);
    }

    void writeBranch(const Branch& branch, const Parent& parent)
    {
        CellDraft cell = branch.element ? draftElement(*branch.element) : draftGroup(branch);
        const Id id = branch.element ? idOfElement(scene_[*branch.element]) : idOfGroup(branch.group);
        const Id& group =
            branch.element ? scene_[*branch.element].extras->group : scene_.page().groups.find(branch.group)->parent;
        const bool ungrouped = parent.grouped && group.empty();
        cell.style.setUnless(ourUngroupedKey, ungrouped, 0);
        writeCell(cell, id, parent, branch.element ? scene_[*branch.element].id : Id{});

        const Parent self{id, cell.geometry.position - Point{}, !branch.element || (parent.grouped && !ungrouped)};
        for (const Branch& child : branch.children)
            writeBranch(child, self);
    }

    Id idOfElement(const Element& element)
    {
        Id id = ids_.ofElement(element.id);
        if (id != element.id)
            notes_.add("Ids that draw.io cannot load, changed", element.id);
        return id;
    }

    Id idOfGroup(const Id& group)
    {
        if (!groupsOnLayer_.insert(group).second)
            notes_.add("Groups that other elements lie between, split to keep the stacking", group);
        return ids_.fresh(group);
    }

    CellDraft draftElement(Slot slot)
    {
        reportProgress(written_++ / static_cast<double>(scene_.page().elements.size()));
        const Element& element = scene_[slot];
        CellDraft cell = element.kind() == Kind::Construction ? draftConstruction(scene_, slot) : draftPlain(slot);
        cell.style.setUnless("locked", element.extras->locked, 0);
        return cell;
    }

    CellDraft draftPlain(Slot slot)
    {
        const Element& element = scene_[slot];
        const std::optional<Element> shape = shapeInPlaceOf(scene_, slot);
        if (shape && element.kind() != Kind::Dimension)
            notes_.add("Dots, which draw.io would not show, written as small circles", element.id);
        return element.kind() == Kind::Line && !shape ? draftEdge(scene_, slot, tables_)
               : tables_.contains(element.id)         ? draftTable(element)
               : element.kind() == Kind::Sequence     ? draftSequence(element, scene_.page().header.background)
                                                      : draftVertex(shape.value_or(element));
    }

    /// The bounds of all within the branch, once `turn` is applied to it.
    [[nodiscard]] Rect boundsOf(const Branch& branch, const Transform& turn) const
    {
        Rect bounds;
        if (const Frame* frame = branch.element ? scene_[*branch.element].frame() : nullptr)
            bounds = frame->toPage().then(turn)(frame->local());
        else if (branch.element)
            bounds = turn(scene_.box(*branch.element));
        for (const Branch& child : branch.children)
            bounds = bounds.united(boundsOf(child, turn));
        return bounds;
    }

    [[nodiscard]] CellDraft draftGroup(const Branch& branch) const
    {
        const double rotation = scene_.page().groups.find(branch.group)->rotation;
        const Rect along = boundsOf(branch, Transform::rotation(-rotation));
        const Rect box = along.moved(Transform::rotation(rotation)(along.centre()) - along.centre());
        // A whole number, so that taking it from a coordinate loses little.
        const Point corner{std::floor(box.left), std::floor(box.top)};
        CellDraft cell{.geometry = {corner, box.bottomRight() - corner}};
        cell.style.add("group;").setUnless("rotation", rotation, 0);
        return cell;
    }

    /// `element` is the id of what it is, or is a part of.
    void writeCell(const CellDraft& cell, const Id& id, const Parent& parent, const Id& element)
    {
        xml_.writeStartElement("mxCell");
        attribute("id", id);
        attribute("value", hasMath_ ? cell.html : withoutMathGuards(cell.html));
        attribute("style", cell.style.text());
        attribute(cell.role == Cell::Role::Edge ? "edge" : "vertex", "1");
        attribute("parent", parent.id);
        for (const int end : {0, 1}) {
            const Id& row = cell.terminalRows[end];
            attributeUnlessEmpty(end == 0 ? "source" : "target", row.empty() ? ids_.ofElement(cell.terminals[end])
                                                                             : ids_.ofRow(cell.terminals[end], row));
        }
        attributeUnlessEmpty("visible", cell.isVisible ? "" : "0");
        writeGeometry(cell.geometry, parent.origin, cell.unmergedSize);
        xml_.writeEndElement();
        for (const CellDraft& child : cell.children)
            writeCell(child, child.row.empty() ? ids_.fresh(id + "-text") : ids_.ofRow(element, child.row), {id},
                      element);
    }

    void writeGeometry(const Geometry& geometry, Vector origin, Vector unmergedSize)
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
        if (unmergedSize != Vector{}) {
            xml_.writeEmptyElement("mxRectangle");
            number("width", unmergedSize.x);
            number("height", unmergedSize.y);
            attribute("as", "alternateBounds");
        }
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
        xml_.writeAttribute(key, QString::fromStdString(fitForXml(value)));
    }

    QXmlStreamWriter& xml_;
    Notes& notes_;
    Scene scene_;
    bool hasMath_ = showsFormulas(scene_);
    CellIds ids_;
    RealTables tables_;
    std::unordered_set<Id> groupsOnLayer_;
    double written_ = 0;
};

} // namespace
} // namespace nearside::drawio

std::string nearside::writeDrawio(const Document& document, Notes& notes)
{
    if (!document.unknown.empty())
        notes.add(drawio::unknownKeysLoss);
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartDocument();
    xml.writeStartElement("mxfile");
    xml.writeAttribute("host", "Nearside");
    drawio::TableBudget budget;
    for (std::size_t i = 0; i < document.pages.size(); ++i) {
        const ProgressScope page = stepOf(i, document.pages.size());
        drawio::PageWriter(xml, document.pages[i], budget, notes).write(i);
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}
