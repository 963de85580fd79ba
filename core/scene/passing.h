#pragma once

#include "core/scene/surroundings.h"

// How a line that has a course passes what lies across it. Each function adds the work that it took to `effort`.
namespace nearside {

/// Where the line jumps over another, in order of x and y. Of two that both have jumps, the one in front does.
[[nodiscard]] Polyline jumpsOf(const Surroundings& around, Slot line, std::size_t& effort);

/// The titles that the connector would strike through.
[[nodiscard]] std::vector<Rect> gapsOf(const Surroundings& around, Slot line, std::size_t& effort);

} // namespace nearside
