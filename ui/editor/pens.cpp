#include "ui/editor/pens.h"

#include "core/edit/connectors.h"
#include "core/figure/outline.h"

namespace nearside {

void Pens::learnFrom(const Element& element)
{
    Style style = *element.style;
    style.unknown.clear();
    if (isConnector(element)) {
        connector = style;
        route = element.as<LineBody>()->routing->route;
    } else if (!element.frame()) {
        line = style;
    } else if (isFreeText(element)) {
        style.wrap = false;
        text = style;
    } else if (element.kind() == Kind::Shape) {
        style.textPlace = TextPlace::Inside;
        shape = style;
    }
}

Element Pens::newConnector() const
{
    return {.body = LineBody{.routing = Routing{.route = route}}, .style = connector};
}

} // namespace nearside
