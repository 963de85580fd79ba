#pragma once

#include "core/routing/anchor.h"

namespace nearside::routing {

/// The cheapest route round the anchors' boxes and `others`, if they leave a way. Time and memory grow with the square
/// of their number.
[[nodiscard]] std::optional<Polyline> searchRoute(const Anchor& from, const Anchor& to, std::span<const Rect> others);

} // namespace nearside::routing
