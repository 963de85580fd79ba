#include "core/graph/looks.h"

#include "core/edit/table_presets.h"

namespace nearside {
namespace {

constexpr Color inkOfGraphs = Color::rgb(0x475569);
constexpr double usualWidth = 1.5;

} // namespace

Element usualNode(Id name, std::string_view shape)
{
    static const Shared<Style> style = Style{.stroke = inkOfGraphs, .width = usualWidth, .fill = Color::rgb(0xeff6ff)};
    return {std::move(name), ShapeBody{.shape = std::string(shape)}, style};
}

Element usualTableNode(Id name, TableBody body)
{
    body.normalise();
    return {std::move(name), std::move(body), usualTableStyle()};
}

Element usualGroup(Id name)
{
    static const Shared<Style> style = Style{.stroke = Color::rgb(0xb6c2d2),
                                             .width = 1,
                                             .fill = Color::rgb(0xa3bce3).faded(0.11),
                                             .cornerRadius = 8,
                                             .fontSize = 13,
                                             .textColor = inkOfGraphs,
                                             .bold = true,
                                             .align = Align::Left,
                                             .verticalAlign = VerticalAlign::Top,
                                             .wrap = false,
                                             .padding = 8};
    return {std::move(name), ShapeBody{.container = true}, style};
}

Element usualNote(Id name)
{
    static const Shared<Style> style = Style{
        .stroke = Color::rgb(0xca8a04), .width = 1, .fill = Color::rgb(0xfef9c3), .fontSize = 13, .align = Align::Left};
    return {std::move(name), ShapeBody{.shape = "note"}, style, Extras{.textRole = TextRole::Note}};
}

Element usualTitle(Label title)
{
    return {"title", ShapeBody{.shape = "text"}, Style{.fontSize = 18, .bold = true, .wrap = false},
            Extras{.labels = {std::move(title)}, .textRole = TextRole::Title}};
}

Element usualEdge(Route route)
{
    static const Shared<Style> style = Style{
        .stroke = inkOfGraphs, .width = usualWidth, .cornerRadius = 8, .endArrow = Arrowhead::Arrow, .fontSize = 13};
    return {.body = LineBody{.routing = Routing{.route = route}}, .style = style};
}

Element usualNoteEdge()
{
    Element edge = usualEdge();
    edge.style = Style{.stroke = usualNote({}).style->stroke, .width = 1, .dash = Dash::Dashed, .cornerRadius = 8};
    edge.extras = Extras{.textRole = TextRole::Note};
    return edge;
}

void makeInvisible(Element& element)
{
    element.style.edit().opacity = 0;
}

bool isInvisible(const Element& element)
{
    return element.style->opacity == 0;
}

Color textColorOn(Color fill)
{
    constexpr double darkest = 118;
    return fill.over(white).luma() < darkest ? white : Style{}.textColor;
}

} // namespace nearside
