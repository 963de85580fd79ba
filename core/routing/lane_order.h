#pragma once

#include "core/routing/axis.h"
#include "core/routing/spread.h"

namespace nearside::routing {

/// Parallel runs at least this far apart read as two.
inline constexpr double distinctGap = 6;

/// One segment of a raw route.
struct Run {
    const RawRoute* route = nullptr;
    std::size_t index = 0; ///< It joins the points `index` and `index + 1`.

    [[nodiscard]] Point from() const { return route->points[index]; }
    [[nodiscard]] Point to() const { return route->points[index + 1]; }
    [[nodiscard]] Axis axis() const { return axisOf(to() - from()); }
    /// The coordinate that spreading changes.
    [[nodiscard]] double position() const { return coordinate(from(), across(axis())); }
    [[nodiscard]] Extent extent() const { return extentOf(Rect::between(from(), to()), axis()); }
    [[nodiscard]] bool isFirst() const { return index == 0; }
    [[nodiscard]] bool isLast() const { return index + 2 == route->points.size(); }
    [[nodiscard]] bool isFixed() const
    {
        return route->pinned || (isFirst() && route->slideBoxes[0].empty()) ||
               (isLast() && route->slideBoxes[1].empty());
    }
};

/// How far apart two parallel runs must be to be left as they are.
[[nodiscard]] inline double distinctGapBetween(const Run& a, const Run& b)
{
    return a.route->isBorder || b.route->isBorder ? 2 * distinctGap : distinctGap;
}

/// Of two parallel runs of different routes, whether `a` belongs at the lower position. Routes that share a stretch
/// keep one order all along it, and cross only if they enter and leave it on opposite sides.
[[nodiscard]] bool belongsBelow(const Run& a, const Run& b);

/// True for close, parallel runs of different routes, which spreading must keep or set apart.
[[nodiscard]] bool runSideBySide(const Run& a, const Run& b);

/// True if `run` may move, and lies on top of one of the others. No other run leaves its place, because it might not
/// see the neighbours of its neighbours, which are what would push it.
[[nodiscard]] bool needsLane(const Run& run, std::span<const Run> others);

} // namespace nearside::routing
