#pragma once

#include "core/geometry/polyline.h"

#include <functional>

namespace nearside {

/// One end of an elbow route.
struct Terminal {
    /// The bounds of the shape that it is glued to. Empty for an end that is free, or on a line.
    Rect box;
    /// Where it must be: a port, or a free end. With none, it floats, and the router picks a place on a side of `box`.
    std::optional<Point> point;
    /// For a floating end: any place along a side will do, as on a rectangle, and not just the middle.
    bool flatSides = false;
};

struct ElbowRequest {
    Terminal start;
    Terminal end;
    std::span<const Point> waypoints;
    /// The bounds of every shape that meets the area, in no fixed order, the terminals' own among them.
    std::function<std::vector<Rect>(const Rect& area)> obstaclesIn;
};

struct ElbowRoute {
    /// Two or more, joined by level and upright segments. A floating end lies on its box.
    Polyline points;
    /// Holds the route and every area that was asked about, so only a shape that meets it can change the route.
    Rect consulted;
    /// The work that it took. A unit is a cell of a search's grid, or roughly half a microsecond.
    std::size_t effort = 0;
};

/// A route round the obstacles with a margin and few bends, which leaves and arrives square to the boxes' sides.
/// It depends on the request alone.
[[nodiscard]] ElbowRoute routeElbow(const ElbowRequest& request);

} // namespace nearside
