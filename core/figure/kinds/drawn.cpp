#include "core/figure/kinds/drawn.h"

#include "core/figure/arrowheads.h"

namespace nearside::kinds {

Rect strokeReach(const Rect& centreLine, std::span<const Point> points, const Style& style)
{
    Rect reach = centreLine.grown(strokeReachOf(style));
    if (!points.empty() && style.startArrow != Arrowhead::None)
        reach = reach.united(Rect::around(points.front(), arrowheadReach(style)));
    if (!points.empty() && style.endArrow != Arrowhead::None)
        reach = reach.united(Rect::around(points.back(), arrowheadReach(style)));
    return reach;
}

Rect outlineReach(const Frame& frame, const Rect& local, const Style& style)
{
    // The catalogue's curves may pass their frames by a thousandth.
    return frame.toPage()(local).grown(strokeReachOf(style) + (frame.width + frame.height) / 1000);
}

std::vector<Point> middlesOfSides()
{
    return {{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}};
}

} // namespace nearside::kinds
