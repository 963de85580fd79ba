#pragma once

#include "core/geometry/polyline.h"

#include <cstdint>
#include <functional>

namespace nearside {

/// How many other lines use each side of a box, clockwise from the right.
using SideLoads = std::array<std::uint8_t, 4>;

/// One end of an elbow route.
struct Terminal {
    /// The bounds of the shape that it is glued to. Empty for an end that is free, or on a line.
    Rect box;
    /// Where it must be: a port, or a free end. With none, it floats, and the router picks a place on a side of `box`.
    std::optional<Point> point;
    /// For a floating end: any place along a side will do, as on a rectangle, and not just the middle.
    bool flatSides = false;
    /// For a floating end: of two ways that are as good, it takes the one by the quieter side.
    SideLoads loads{};
    /// Room next to the box in which the route does not turn, such as a caption.
    Rect beside;
    /// For an end on a line: the way that this runs there. The route meets it squarely.
    Vector line;
};

struct ElbowRequest {
    Terminal start;
    Terminal end;
    std::span<const Point> waypoints;
    /// The bounds of every shape that meets the area, in no fixed order, the terminals' own among them.
    std::function<std::vector<Rect>(const Rect& area)> obstaclesIn;
    /// For a loop: how many on its box come before it. Each takes the next corner.
    std::size_t loopsBefore = 0;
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
