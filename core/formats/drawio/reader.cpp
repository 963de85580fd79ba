#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/encoding/css_color.h"
#include "core/figure/outline.h"
#include "core/formats/drawio/appearance.h"
#include "core/formats/drawio/drawio.h"
#include "core/formats/drawio/html_table.h"
#include "core/formats/drawio/label_spots.h"
#include "core/formats/drawio/page_layout.h"
#include "core/formats/drawio/stand_in.h"
#include "core/formats/drawio/vertex_reader.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QVariant>

namespace nearside::drawio {
namespace {

constexpr std::string_view hiddenLayerId = "hidden-cells";

/// A container carries what lies in it, and each of those can be picked. The parts of any other parent, such as a
/// table that ours cannot hold, only make sense together, so they are grouped.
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

struct PageDraft {
    PageHeader header;
    std::vector<Element> elements;
    std::vector<Group> groups;
};

/// Turns one `mxGraphModel` into a page.
class PageReader {
public:
    PageReader(const XmlNode& model, Context& context)
        : context_(context), cells_(model, context.notes), layout_(cells_, context)
    {
        header_.name = context.pageName;
        header_.background = parseColor(model.attribute("background").value_or("")).value_or(Color{});
        if (model.attribute("backgroundImage"))
            context.notes.add("Background pictures, left out");
        if (model.attribute("shadow") == "1")
            context.notes.add("Effects left out", "shadow");
    }

    PageDraft read()
    {
        for (const Cell* cell : cells_.inOrder()) {
            if (cell->layer == cell)
                addLayer(*cell);
            else if (cell->isVertex() || cell->isEdge())
                addCell(*cell);
        }
        const auto isHidden = [](const Element& element) { return element.extras->layer == hiddenLayerId; };
        if (std::ranges::any_of(elements_, isHidden) &&
            std::ranges::count(header_.layers, hiddenLayerId, &Layer::id) == 0)
            header_.layers.push_back({.id = Id(hiddenLayerId), .name = "Hidden and collapsed", .visible = false});

        fitRoutes(elements_, header_, lines_);
        for (const auto& [index, choices] : lines_)
            dropNeedlessFixing(elements_[index]);
        sortByLayer();
        return {std::move(header_), std::move(elements_), std::move(groups_)};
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
        if (placement.table) {
            groupsWithin_[&cell] = groupsWithin_[placement.table];
            return noteLosses(cell, false);
        }
        const Id group = groupFor(cell, !placement.parts.empty());
        if (!placement.element)
            return;
        noteLosses(cell, cell.hidden);
        Element& element = *placement.element;
        if (cell.isEdge())
            lines_.emplace_back(elements_.size(), std::move(placement.choices));
        else if (element.kind() == Kind::Shape && !isContainer(element) && holdsLoosely(cell))
            element.edit<ShapeBody>().container = true;
        uncover(element, elements_);
        addElement(std::move(element), cell, group);
        for (Element& part : placement.parts)
            addElement(std::move(part), cell, group);
    }

    /// The group that the cell's element belongs to, which it starts if it has parts.
    Id groupFor(const Cell& cell, bool hasParts)
    {
        const auto outer = groupsWithin_.find(cell.parent);
        Id group = outer == groupsWithin_.end() || cell.style.flag(ourUngroupedKey) ? Id{} : outer->second;
        const bool isRow = cell.parent && (cell.parent->style.has("childLayout") && !holdsLoosely(*cell.parent));
        const std::optional<Element>& element = layout_[cell].element;
        const bool isWhole = element && element->kind() == Kind::Table && !isHtmlTable(cell);
        if (cell.isVertex() && !isRow && !isWhole && !layout_[cell].undrawn &&
            (hasParts || (!cell.children.empty() && !holdsLoosely(cell)) || isBare(cell))) {
            groups_.push_back({cell.id, group, layout_[cell].frame.rotation});
            group = cell.id;
        }
        if (!cell.children.empty())
            groupsWithin_[&cell] = group;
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

    void noteLosses(const Cell& cell, bool isHidden)
    {
        noteEffects(cell.style, context_.notes);
        if (isHidden)
            context_.notes.add("Hidden or collapsed cells, put on a hidden layer");
        const auto isData = [](const XmlAttribute& attribute) {
            return attribute.name != "id" && attribute.name != "label" && attribute.name != "placeholders" &&
                   !attribute.value.empty();
        };
        if (cell.wrapper && std::ranges::any_of(cell.wrapper->attributes, isData))
            context_.notes.add("Cells whose links, tooltips or data were left out");
    }

    Context& context_;
    Cells cells_;
    PageLayout layout_;
    PageHeader header_;
    const Cell* baseLayer_ = nullptr;
    std::unordered_map<const Cell*, Id> groupsWithin_; ///< The group that each parent's children are in.
    std::vector<Group> groups_;
    std::vector<Element> elements_;
    std::vector<std::pair<std::size_t, RouteChoices>> lines_;
};

PageDraft readModel(const XmlNode& model, Context& context)
{
    context.math = model.attribute("math") == "1";
    return PageReader(model, context).read();
}

PageDraft readPage(const XmlNode& diagram, Context& context)
{
    const XmlNode* model = diagram.name == "mxGraphModel" ? &diagram : diagram.child("mxGraphModel");
    if (model || trimmed(diagram.text).empty())
        return readModel(model ? *model : diagram, context);
    try {
        const XmlNode unpacked = context.unpacker.unpack(diagram.text);
        if (unpacked.name != "mxGraphModel")
            unpacked.fail(inQuotes(unpacked.name) + " is not a draw.io diagram");
        return readModel(unpacked, context);
    } catch (const Error& error) {
        diagram.fail("within the packed page " + inQuotes(context.pageName) + ": " + error.what());
    }
}

/// A damaged page stays, empty, so that the others keep their numbers.
PageDraft readPageOrNothing(const XmlNode& diagram, Context& context)
{
    try {
        return readPage(diagram, context);
    } catch (const Error& error) {
        context.leaveOut("Damaged pages, left empty", context.pageName, error.what());
        return {{.name = context.pageName}};
    }
}

std::vector<const XmlNode*> pagesIn(const XmlNode& root)
{
    if (root.name != "mxfile")
        return {&root};
    std::vector<const XmlNode*> pages;
    for (const XmlNode& child : root.children)
        if (child.name == "diagram" || child.name == "mxGraphModel")
            pages.push_back(&child);
    if (pages.empty())
        root.fail("the file holds no diagram");
    checkCount(pages.size(), limits::pages, "pages");
    return pages;
}

void readVariables(const XmlNode& root, Context& context)
{
    const QByteArray json = QByteArrayView(root.attribute("vars").value_or("")).toByteArray();
    const QJsonObject variables = QJsonDocument::fromJson(json).object();
    for (const QString& name : variables.keys())
        context.variables[name.toStdString()] = variables[name].toVariant().toString().toStdString();
}

} // namespace
} // namespace nearside::drawio

nearside::Reading nearside::readDrawio(std::string_view bytes)
{
    DocumentBuilder builder;
    drawio::Unpacker unpacker(builder.notes());
    const XmlNode root = unpacker.unwrap(bytes);
    const std::vector<const XmlNode*> diagrams = drawio::pagesIn(root);

    const ProgressScope afterParsing(0.5, 1);
    drawio::Context context{.unpacker = unpacker, .notes = builder.notes(), .pageCount = diagrams.size()};
    drawio::readVariables(root, context);
    bool empty = true;
    for (std::size_t i = 0; i < diagrams.size(); ++i) {
        const ProgressScope step = stepOf(i, diagrams.size());
        const std::string name(diagrams[i]->attribute("name").value_or(""));
        context.pageName = name.empty() ? defaultPageName(i) : name;
        context.pageNumber = i + 1;
        drawio::PageDraft page = drawio::readPageOrNothing(*diagrams[i], context);
        empty = empty && page.elements.empty();
        for (Group& group : page.groups)
            builder.add(std::move(group));
        for (Element& element : page.elements)
            builder.add(std::move(element));
        builder.endPage(std::move(page.header));
    }
    if (empty && !context.firstFault.empty())
        throw Error{context.firstFault};
    return builder.finish();
}
