#pragma once

#include "core/routing/stop.h"

namespace nearside::routing {

/// The best route of up to two bends that goes round the stops' own boxes, if there is one.
[[nodiscard]] std::optional<Polyline> directRoute(const Stop& from, const Stop& to);

/// A route between the closest doors, whatever it passes through.
[[nodiscard]] Polyline bluntRoute(const Stop& from, const Stop& to);

/// Drops repeated points, and points in the middle of a straight run. Two points always remain.
void keepCorners(Polyline& route);

} // namespace nearside::routing
