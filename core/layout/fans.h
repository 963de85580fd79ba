#pragma once

#include "core/layout/layers.h"

#include <optional>

namespace nearside::layout {

/// For each link of a *fan*, how far its lower vertex lies to the right of its upper one when the fan is symmetric.
/// A fan is a node with two or more children, or parents, that are its alone. Their own fans are given room, so a whole
/// tree comes out tidy.
[[nodiscard]] std::vector<std::optional<double>> shiftsInFans(const Layers& layers);

} // namespace nearside::layout
