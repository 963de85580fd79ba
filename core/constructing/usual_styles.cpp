#include "core/constructing/workbench.h"

namespace nearside {

const Shared<Style>& usualStyleOf(plane::Sort sort)
{
    static const Shared<Style> plain = Style{.width = 1.5, .fill = {}, .font = "serif", .fontSize = 16};
    static const Shared<Style> vector = [] {
        Style style = *plain;
        style.endArrow = Arrowhead::Arrow;
        return style;
    }();
    return sort == plane::Sort::Vector ? vector : plain;
}

} // namespace nearside
