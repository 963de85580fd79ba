#pragma once

#include "core/routing/stop.h"

namespace nearside::routing {

using LegRouter = std::function<Polyline(const Stop& from, const Stop& to)>;

/// The waypoints, less those that a floating end's shape has been moved on top of.
[[nodiscard]] std::span<const Point> waypointsOutsideEnds(const ElbowRequest& request);

/// A route through one or more waypoints. Stops that are in line are joined straight, and `routeLeg` joins the others.
[[nodiscard]] Polyline routeThrough(const Terminal& start, std::span<const Point> waypoints, const Terminal& end,
                                    const LegRouter& routeLeg);

} // namespace nearside::routing
