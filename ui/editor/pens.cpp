#include "ui/editor/pens.h"

#include "core/edit/connectors.h"
#include "core/figure/outline.h"

namespace nearside {

void Pens::learnFrom(const Element& element)
{
    Style style = *element.style;
    style.unknown.clear();
    const auto fromLine = [&](const LineBody& body) {
        if (isConnector(element))
            route = body.routing->route;
        (isConnector(element) ? connector : line) = style;
    };
    const auto fromShape = [&](const ShapeBody&) {
        if (isFreeText(element))
            style.wrap = false;
        else
            style.textPlace = TextPlace::Inside;
        (isFreeText(element) ? text : shape) = style;
    };
    element.visit(
        fromLine, fromShape, [&](const PathBody&) { line = style; }, [&](const DimensionBody&) { dimension = style; },
        [](const OneOf<ImageBody, SolidBody, TableBody, SequenceBody> auto&) {});
}

Element Pens::newConnector() const
{
    return {.body = LineBody{.routing = Routing{.route = route}}, .style = connector};
}

} // namespace nearside
