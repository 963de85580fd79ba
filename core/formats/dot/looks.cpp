#include "core/formats/dot/looks.h"

#include "core/formats/dot/arrows.h"
#include "core/formats/dot/colors.h"
#include "core/formats/dot/fonts.h"
#include "core/formats/dot/shapes.h"
#include "core/formats/drawio/cell_style.h"
#include "core/graph/looks.h"

namespace nearside::dot {
namespace {

constexpr Color lightGrey = Color::rgb(0xd3d3d3);

/// As a multiple of the usual width.
double penWidthOf(const Attributes& attributes)
{
    constexpr double widest = 100;
    constexpr std::string_view oldForm = "setlinewidth(";
    const std::string_view style = attributes["style"];
    double width = attributes.hasStyle("bold") ? 2 : 1;
    if (const std::size_t at = style.find(oldForm); at != std::string_view::npos)
        width = std::clamp(drawio::leadingNumber(style.substr(at + oldForm.size()), 1), 0.0, widest);
    return attributes.number("penwidth", 0, widest).value_or(width);
}

/// What nodes, edges and clusters have in common.
void readPenAndFont(const Attributes& attributes, Style& style, Notes& notes)
{
    style.stroke = colorAt(attributes, "color", notes).value_or(style.stroke);
    if (const double width = penWidthOf(attributes); width > 0)
        style.width *= width;
    else
        style.stroke = {};
    style.dash = attributes.hasStyle("dotted")   ? Dash::Dotted
                 : attributes.hasStyle("dashed") ? Dash::Dashed
                                                 : Dash::Solid;
    if (attributes.hasStyle("invis") || attributes.hasStyle("invisible"))
        style.opacity = 0;

    style.wrap = false;
    TextFormat font;
    readFontName(attributes["fontname"], font);
    style.font = font.font.value_or(style.font);
    style.bold = font.bold.value_or(style.bold);
    style.italic = font.italic.value_or(style.italic);
    style.fontSize = attributes.number("fontsize", 1, rangeOf(&Style::fontSize).most).value_or(style.fontSize);
    style.textColor = colorAt(attributes, "fontcolor", notes).value_or(style.textColor);
}

bool isFilled(const Attributes& attributes)
{
    return std::ranges::any_of(std::array{"filled", "radial", "striped", "wedged"},
                               [&](std::string_view word) { return attributes.hasStyle(word); });
}

Color fillIn(const Attributes& attributes, Color fallback, Notes& notes)
{
    return colorAt(attributes, attributes["fillcolor"].empty() ? "color" : "fillcolor", notes).value_or(fallback);
}

void readNodeStyle(const Attributes& attributes, Style& style, Notes& notes)
{
    constexpr double lightest = 200;
    readPenAndFont(attributes, style, notes);
    if (isFilled(attributes))
        fillWith(fillIn(attributes, lightGrey, notes), attributes, style);
    else if (style.textColor.luma() > lightest) // It is meant for a dark background, and our fill would hide it.
        style.fill = {};
    if (attributes.number("peripheries", 0, 1) == 0)
        style.stroke = {};
}

Arrowhead arrowheadAt(const Attributes& attributes, const std::string& end, Notes& notes)
{
    const auto own = valueNamed<Arrowhead>(attributes.ownClass(end + '-').value_or(""));
    return own ? *own : arrowheadNamed(attributes["arrow" + end], notes);
}

} // namespace

std::optional<Color> colorAt(const Attributes& attributes, std::string_view name, Notes& notes)
{
    return colorOf(attributes[name], attributes["colorscheme"], notes);
}

void fillWith(Color fill, const Attributes& attributes, Style& style)
{
    style.fill = fill;
    if (attributes["fontcolor"].empty() && textColorOn(fill) == white)
        style.textColor = white;
}

GraphNode shapeLike(const Attributes& attributes, Notes& notes)
{
    GraphNode node{attributes.ownClass("note") ? usualNote({}) : usualNode({})};
    for (const TextRole role : {TextRole::State, TextRole::Topic})
        if (attributes.ownClass(nameOf(role)))
            node.element.extras.edit().textRole = role;
    readShape(attributes, node, notes);
    Style& style = node.element.style.edit();
    if (attributes["shape"] == "point") { // It is always filled, and its label stands outside.
        const Color textColor = style.textColor;
        readNodeStyle(attributes, style, notes);
        style.fill = fillIn(attributes, style.stroke, notes);
        style.textColor = attributes["fontcolor"].empty() ? textColor : style.textColor;
        style.textPlace = TextPlace::Above;
        return node;
    }
    readNodeStyle(attributes, style, notes);
    if (node.element.as<ShapeBody>()->shape == "text" && isFilled(attributes)) {
        node.element.edit<ShapeBody>().shape = "rectangle";
        style.stroke = {};
    }
    return node;
}

Style tableStyleLike(const Attributes& attributes, Notes& notes)
{
    Style style = *usualTableNode({}, {}).style;
    style.align = Align::Center;
    if (attributes.hasStyle("rounded") || attributes["shape"] == "Mrecord")
        style.cornerRadius = 12;
    readNodeStyle(attributes, style, notes);
    return style;
}

Element groupLike(const Attributes& attributes, Notes& notes)
{
    Element group = usualGroup({});
    Style& style = group.style.edit();
    readPenAndFont(attributes, style, notes);
    style.stroke = colorAt(attributes, "pencolor", notes).value_or(style.stroke);
    if (attributes.number("peripheries", 0, 1) == 0)
        style.stroke = {};
    const auto background = colorAt(attributes, "bgcolor", notes);
    if (isFilled(attributes))
        fillWith(fillIn(attributes, background.value_or(lightGrey), notes), attributes, style);
    else if (background && background->visible())
        fillWith(*background, attributes, style);
    if (const std::string_view side = attributes["labeljust"]; !side.empty())
        style.align = side.starts_with('l') ? Align::Left : side.starts_with('r') ? Align::Right : Align::Center;
    return group;
}

Element edgeLike(const Attributes& attributes, bool directed, Route route, Notes& notes)
{
    Element edge = attributes.ownClass("note") ? usualNoteEdge() : usualEdge();
    edge.edit<LineBody>().routing.edit().route = route;
    Style& style = edge.style.edit();
    readPenAndFont(attributes, style, notes);
    const std::string_view way = attributes["dir"];
    const bool hasHead = way == "forward" || way == "both" || (directed && way != "back" && way != "none");
    style.endArrow = hasHead ? arrowheadAt(attributes, "head", notes) : Arrowhead::None;
    style.startArrow = way == "back" || way == "both" ? arrowheadAt(attributes, "tail", notes) : Arrowhead::None;
    style.arrowScale = attributes.number("arrowsize", rangeOf(&Style::arrowScale).least, 10).value_or(1);
    if (attributes.hasStyle("tapered"))
        notes.add("Styles that are not drawn", "tapered");
    return edge;
}

} // namespace nearside::dot
