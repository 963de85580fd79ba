#include "core/formats/dot/statements.h"

#include "core/base/number.h"
#include "core/figure/catalogue.h"
#include "core/formats/dot/arrows.h"
#include "core/formats/dot/fonts.h"
#include "core/formats/dot/labels.h"
#include "core/formats/dot/shapes.h"
#include "core/formats/dot/spelling.h"
#include "core/graph/looks.h"

#include <map>

namespace nearside::dot {
namespace {

/// Collects the attributes of one element, of which `style` and `class` are lists of words.
class Describer {
public:
    Describer(const Element& element, const Element& usual)
        : element_(element), style_(*element.style), usual_(usual.style)
    {
        if (const TextRole role = element.extras->textRole; role != TextRole::Plain)
            addClass(nameOf(role));
        if (isInvisible(element))
            addStyle("invis");
    }

    void addStyle(std::string_view word) { styles_.append(styles_.empty() ? "" : ",").append(word); }
    void addClass(std::string_view word)
    {
        classes_.append(classes_.empty() ? "" : " ").append(classPrefix).append(word);
    }

    /// All its labels at that spot, one below the other. An invisible element has no words.
    [[nodiscard]] Label labelAt(LabelSpot spot) const
    {
        Label all;
        for (const Label& label : element_.extras->labels)
            if (!isInvisible(element_) &&
                (label.spot == LabelSpot::Fixed || !element_.as<LineBody>() ? LabelSpot::Usual : label.spot) == spot)
                addLines(all, label);
        return all;
    }

    void addLabel(std::string_view name, const Label& label) { list.addSpelled(name, spelledLabel(label, style_)); }

    void addFill()
    {
        if (style_.fill == usual_->fill)
            return;
        addStyle("filled");
        list.add("fillcolor", spelledColor(style_.fill));
    }

    void addPen()
    {
        if (style_.stroke != usual_->stroke)
            list.add("color", spelledColor(style_.stroke));
        if (style_.width != usual_->width)
            list.add("penwidth", style_.width / usual_->width);
        if (style_.dash != Dash::Solid || !style_.dashPattern.empty())
            addStyle(style_.dash == Dash::Dotted ? "dotted" : "dashed");
    }

    void addFont()
    {
        list.add("fontname",
                 fontNameFor(style_.font) + (style_.bold ? " Bold" : "") + (style_.italic ? " Italic" : ""));
        if (style_.fontSize != usual_->fontSize)
            list.add("fontsize", std::max(style_.fontSize, 1.0));
        if (style_.textColor != usual_->textColor || textColorOn(style_.fill) == white)
            list.add("fontcolor", spelledColor(style_.textColor));
    }

    AttributeList finish() &&
    {
        if (!styles_.empty())
            list.add("style", styles_);
        if (!classes_.empty())
            list.add("class", classes_);
        return std::move(list);
    }

    AttributeList list;

private:
    const Element& element_;
    const Style& style_;
    Shared<Style> usual_;
    std::string styles_;
    std::string classes_;
};

void describeShape(const GraphNode& node, std::string_view name, Describer& describer, Notes& notes)
{
    const ShapeBody& shape = *node.element.as<ShapeBody>();
    const ShapeSpelling spelling = spellingOfShape(node);
    const Label label = describer.labelAt(LabelSpot::Usual);
    AttributeList& list = describer.list;
    const bool isShownByName = label == Label::plain(name) && name.find_first_of("\\&%") == std::string_view::npos;
    if (spelling.name == "point" ? !label.empty() : !isShownByName)
        describer.addLabel(spelling.name == "point" ? "xlabel" : "label", label);
    list.add("shape", spelling.name);
    if (spelling.sides > 0)
        list.add("sides", static_cast<double>(spelling.sides));
    if (spelling.peripheries > 0)
        list.add("peripheries", static_cast<double>(spelling.peripheries));
    if (spelling.rounded)
        describer.addStyle("rounded");
    if (!spelling.isExact && findShapeKind(shape.shape))
        describer.addClass("shape-" + shape.shape);
    if (!spelling.isExact || (!shape.outline.empty() && shape.original != spelling.name))
        notes.add("Shapes that Graphviz draws as the nearest of its own",
                  shape.original.empty() ? shape.shape : shape.original);

    // Otherwise the size follows from the text, there as here.
    if ((label.empty() || spelling.name == "point") && shape.frame.width > 0 && shape.frame.height > 0) {
        list.add("width", shape.frame.width / unitsPerInch);
        list.add("height", shape.frame.height / unitsPerInch);
    }
}

void describeArrows(const Style& style, bool directed, Describer& describer)
{
    const bool hasHead = style.endArrow != Arrowhead::None;
    const bool hasTail = style.startArrow != Arrowhead::None;
    if (hasTail || hasHead != directed)
        describer.list.add("dir", !hasTail ? "none" : hasHead ? "both" : "back");
    for (const auto& [name, head] :
         {std::pair<std::string_view, Arrowhead>("arrowtail", style.startArrow), {"arrowhead", style.endArrow}}) {
        const std::string_view arrow = arrowNameFor(head);
        if (arrow != "normal" && arrow != "none")
            describer.list.add(name, arrow);
        if (Notes unread; arrowheadNamed(arrow, unread) != head)
            describer.addClass(std::string(name.substr(std::string_view("arrow").size())) + '-' +
                               std::string(nameOf(head)));
    }
    if (style.arrowScale != 1 && (hasHead || hasTail))
        describer.list.add("arrowsize", style.arrowScale);
}

} // namespace

void AttributeList::add(std::string_view name, std::string_view value)
{
    addSpelled(name, spelledValue(withOnlySpellable(value)));
}

void AttributeList::add(std::string_view name, double number)
{
    add(name, formatNumber(roundToDecimals(number, 3)));
}

bool AttributeList::has(std::string_view name) const
{
    return std::ranges::count(entries, name, &Entry::first) > 0;
}

std::string AttributeList::inBrackets(const AttributeList& defaults) const
{
    std::string text;
    for (const Entry& entry : entries)
        if (std::ranges::count(defaults.entries, entry) == 0)
            text.append(text.empty() ? " [" : ", ").append(entry.first).append("=").append(entry.second);
    return text.empty() ? text : text + ']';
}

AttributeList commonAttributesOf(std::span<const AttributeList* const> lists)
{
    std::map<std::string_view, std::map<std::string_view, std::size_t>> uses;
    for (const AttributeList* list : lists)
        for (const auto& [name, value] : list->entries)
            if (!name.ends_with("label"))
                ++uses[name][value];
    AttributeList common;
    for (const auto& [name, values] : uses) {
        const auto commonest = std::ranges::max_element(values, {}, [](const auto& use) { return use.second; });
        const auto hasIt = [wanted = name](const AttributeList* list) { return list->has(wanted); };
        if (commonest->second > 1 && std::ranges::all_of(lists, hasIt))
            common.addSpelled(name, std::string(commonest->first));
    }
    return common;
}

AttributeList attributesOfNode(const GraphNode& node, std::string_view name, Notes& notes)
{
    const Element& element = node.element;
    const auto* table = element.as<TableBody>();
    Describer describer(element, table                                        ? usualTableNode({}, {})
                                 : element.extras->textRole == TextRole::Note ? usualNote({})
                                                                              : usualNode({}));
    if (table) {
        describer.list.add("shape", "plain");
        if (table->preset != TablePreset::Plain)
            describer.addClass("table-" + std::string(nameOf(table->preset)));
    } else {
        describeShape(node, name, describer, notes);
    }
    if (table || element.as<ShapeBody>()->shape != "text") {
        describer.addFill();
        describer.addPen();
    }
    describer.addFont();
    return std::move(describer).finish();
}

AttributeList attributesOfGroup(const Element& group)
{
    Describer describer(group, usualGroup({}));
    if (const Label title = describer.labelAt(LabelSpot::Usual); !title.empty())
        describer.addLabel("label", title);
    describer.list.add("labeljust", nameOf(group.style->align).substr(0, 1));
    describer.addFill();
    describer.addPen();
    describer.addFont();
    return std::move(describer).finish();
}

AttributeList attributesOfEdge(const GraphEdge& edge, bool directed)
{
    const Element& line = edge.element;
    Describer describer(line, line.extras->textRole == TextRole::Note ? usualNoteEdge() : usualEdge());
    for (const auto& [name, spot] :
         {std::pair("label", LabelSpot::Usual), {"taillabel", LabelSpot::Start}, {"headlabel", LabelSpot::End}})
        if (const Label label = describer.labelAt(spot); !label.empty())
            describer.addLabel(name, label);
    describeArrows(*line.style, directed, describer);
    describer.addPen();
    describer.addFont();
    if (edge.hints.leastRanks != 1)
        describer.list.add("minlen", edge.hints.leastRanks);
    if (edge.hints.weight != 1)
        describer.list.add("weight", std::round(edge.hints.weight));
    if (!edge.hints.ranks)
        describer.list.add("constraint", "false");
    return std::move(describer).finish();
}

} // namespace nearside::dot
