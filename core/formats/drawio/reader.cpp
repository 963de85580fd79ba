#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/figure/outline.h"
#include "core/formats/drawio/appearance.h"
#include "core/formats/drawio/drawio.h"
#include "core/formats/drawio/page_layout.h"
#include "core/formats/drawio/stand_in.h"
#include "core/formats/drawio/vertex_reader.h"

namespace nearside::drawio {
namespace {

constexpr std::string_view hiddenLayerId = "hidden-cells";

/// A container carries what lies in it, and each of those can be picked. The parts of a table, a list or any other
/// parent only make sense together, so they are grouped.
bool holdsLoosely(const Cell& cell)
{
    const CellStyle& style = cell.style;
    const auto isLane = [](const Cell* child) { return child->style.text("shape") == "swimlane"; };
    if (style.flag("group") || style.text("shape").starts_with("table"))
        return false;
    if (style.text("childLayout") == "stackLayout")
        return std::ranges::any_of(cell.children, isLane);
    return style.flag("container", style.text("shape") == "swimlane");
}

/// Turns one `mxGraphModel` into a page.
class PageReader {
public:
    PageReader(const XmlNode& model, Context& context, DocumentBuilder& builder)
        : context_(context), builder_(builder), cells_(model, context.notes), layout_(cells_, context)
    {
        header_.name = context.pageName;
        header_.background = parseThemedColor(model.attribute("background").value_or("")).value_or(Color{});
        if (model.attribute("backgroundImage"))
            context.notes.add("Background pictures, left out");
        if (model.attribute("math") == "1")
            context.notes.add("Pages whose formulas are shown as typed", context.pageName);
    }

    void read()
    {
        for (const Cell* cell : cells_.inOrder()) {
            if (cell->layer == cell)
                addLayer(*cell);
            else if (cell->isVertex() || cell->isEdge())
                addCell(*cell);
        }
        if (std::ranges::any_of(elements_,
                                [](const Element& element) { return element.extras->layer == hiddenLayerId; }))
            header_.layers.push_back({.id = Id(hiddenLayerId), .name = "Hidden and collapsed", .visible = false});

        fitRoutes(elements_, header_, lines_);
        sortByLayer();
        for (Element& element : elements_)
            builder_.add(std::move(element));
        builder_.endPage(header_);
    }

private:
    void addLayer(const Cell& cell)
    {
        const Layer layer{baseLayer_ ? cell.id : Id{}, std::string(cell.value()), cell.isVisible(),
                          cell.style.flag("locked")};
        if (baseLayer_) {
            header_.layers.push_back(layer);
        } else {
            header_.layers.front() = layer;
            baseLayer_ = &cell;
        }
    }

    /// As our own files list them. Hidden cells, and the edges to a hidden layer, have left their neighbours' layer.
    void sortByLayer()
    {
        std::unordered_map<Id, std::size_t> places;
        for (const Layer& layer : header_.layers)
            places.emplace(layer.id, places.size());
        std::ranges::stable_sort(elements_, {}, [&](const Element& element) { return places[element.extras->layer]; });
    }

    void addCell(const Cell& cell)
    {
        Placement& placement = layout_[cell];
        std::vector<Element> parts;
        if (placement.element && cell.isVertex())
            parts = readParts(cell, placement.frame.box(), context_);
        const Id group = groupFor(cell, !parts.empty());
        if (!placement.element)
            return;
        noteLosses(cell);
        Element& element = *placement.element;
        if (cell.isEdge())
            lines_.emplace_back(elements_.size(), std::move(placement.choices));
        else if (element.kind() == Kind::Shape && !isContainer(element) && holdsLoosely(cell))
            element.edit<ShapeBody>().container = true;
        uncover(element, elements_);
        addElement(std::move(element), cell, group);
        for (Element& part : parts)
            addElement(std::move(part), cell, group);
    }

    /// The group that the cell's element belongs to, which it starts if it has parts.
    Id groupFor(const Cell& cell, bool hasParts)
    {
        const auto outer = groups_.find(cell.parent);
        Id group = outer == groups_.end() ? Id{} : outer->second;
        const bool isRow = cell.parent && (cell.parent->style.has("childLayout") && !holdsLoosely(*cell.parent));
        if (cell.isVertex() && !isRow &&
            (hasParts || (!cell.children.empty() && !holdsLoosely(cell)) || isBare(cell))) {
            builder_.add(Group{cell.id, group, layout_[cell].frame.rotation});
            group = cell.id;
        }
        if (!cell.children.empty())
            groups_[&cell] = group;
        return group;
    }

    bool isBare(const Cell& cell) { return !layout_[cell].element && !cell.children.empty(); }

    void addElement(Element element, const Cell& cell, const Id& group)
    {
        const Id layer = cell.hidden                              ? Id(hiddenLayerId)
                         : cell.layer && cell.layer != baseLayer_ ? cell.layer->id
                                                                  : Id{};
        if (!group.empty() || !layer.empty() || cell.style.flag("locked")) {
            Extras& extras = element.extras.edit();
            extras.group = group;
            extras.layer = layer;
            extras.locked = cell.style.flag("locked");
        }
        elements_.push_back(std::move(element));
    }

    void noteLosses(const Cell& cell)
    {
        noteEffects(cell.style, context_.notes);
        if (cell.hidden)
            context_.notes.add("Hidden or collapsed cells, put on a hidden layer");
        const auto isData = [](const XmlAttribute& attribute) {
            return attribute.name != "id" && attribute.name != "label" && !attribute.value.empty();
        };
        if (cell.wrapper && std::ranges::any_of(cell.wrapper->attributes, isData))
            context_.notes.add("Cells whose links, tooltips or data were left out");
    }

    Context& context_;
    DocumentBuilder& builder_;
    Cells cells_;
    PageLayout layout_;
    PageHeader header_;
    const Cell* baseLayer_ = nullptr;
    std::unordered_map<const Cell*, Id> groups_; ///< The group that each parent's children are in.
    std::vector<Element> elements_;
    std::vector<std::pair<std::size_t, RouteChoices>> lines_;
};

void readPage(const XmlNode& diagram, Context context, DocumentBuilder& builder)
{
    const XmlNode* model = diagram.name == "mxGraphModel" ? &diagram : diagram.child("mxGraphModel");
    if (model || trimmed(diagram.text).empty())
        return PageReader(model ? *model : diagram, context, builder).read();
    try {
        const XmlNode unpacked = context.unpacker.unpack(diagram.text);
        if (unpacked.name != "mxGraphModel")
            unpacked.fail(inQuotes(unpacked.name) + " is not a draw.io diagram");
        PageReader(unpacked, context, builder).read();
    } catch (const Error& error) {
        diagram.fail("within the packed page " + inQuotes(context.pageName) + ": " + error.what());
    }
}

} // namespace
} // namespace nearside::drawio

nearside::Reading nearside::readDrawio(std::string_view bytes)
{
    drawio::Unpacker unpacker;
    const XmlNode root = unpacker.unwrap(bytes);
    std::vector<const XmlNode*> diagrams;
    if (root.name == "mxGraphModel")
        diagrams.push_back(&root);
    else
        for (const XmlNode& child : root.children)
            if (child.name == "diagram" || child.name == "mxGraphModel")
                diagrams.push_back(&child);
    if (diagrams.empty())
        root.fail("the file holds no diagram");

    const ProgressScope afterParsing(0.5, 1);
    DocumentBuilder builder;
    for (std::size_t i = 0; i < diagrams.size(); ++i) {
        const ProgressScope page = stepOf(i, diagrams.size());
        const std::string name(diagrams[i]->attribute("name").value_or(""));
        drawio::readPage(*diagrams[i],
                         {unpacker, builder.notes(), name.empty() ? defaultPageName(i) : name, i + 1, diagrams.size()},
                         builder);
    }
    return builder.finish();
}
