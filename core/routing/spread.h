#pragma once

#include "core/geometry/polyline.h"

#include <functional>

namespace nearside {

/// An elbow route as `routeElbow` made it.
struct RawRoute {
    std::span<const Point> points;
    std::string_view id; ///< Breaks ties.
    /// The boxes along whose sides the start and the end may slide. Empty for an end that must stay.
    std::array<Rect, 2> slideBoxes;
    bool pinned = false;   ///< It must stay as it is, and others make way.
    bool isBorder = false; ///< It is no route but a container's outline, which others keep further from.
};

/// How far spreading moves any point, at most, along each axis. Less than the router's margin.
inline constexpr double spreadReach = 16;

/// `route` with its segments shifted off those of its `neighbours`, which are all the other raw routes within
/// `spreadReach` of it, in no fixed order. Each route finds its own shift from raw routes alone, so nothing cascades.
/// Where shapes are closer than the router's margin, only `obstaclesIn`, as in `ElbowRequest`, keeps it out of them.
/// That is asked only if something overlaps, and only about the area that the router consulted.
[[nodiscard]] Polyline spreadRoute(const RawRoute& route, std::span<const RawRoute> neighbours,
                                   const std::function<std::vector<Rect>(const Rect& area)>& obstaclesIn = {});

} // namespace nearside
