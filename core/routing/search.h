#pragma once

#include "core/routing/stop.h"

namespace nearside::routing {

/// The cheapest route round the stops' boxes and `others`, if they leave a way. Time and memory grow with the square
/// of their number.
[[nodiscard]] std::optional<Polyline> searchRoute(const Stop& from, const Stop& to, std::span<const Rect> others);

} // namespace nearside::routing
