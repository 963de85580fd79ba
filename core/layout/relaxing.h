#pragma once

#include "core/layout/layers.h"
#include "core/layout/springs.h"

namespace nearside::layout {

/// The least distance between the centres of two neighbours in a layer.
[[nodiscard]] double distanceBetween(const Layers& layers, const Vertex& left, const Vertex& right);

/// Good places for the vertices, found layer by layer in linear time. `pulls` has a spring for each link. A tree is
/// exact, but a container's borders are only nearly straight.
[[nodiscard]] std::vector<Amount> relaxedPlaces(const Layers& layers, std::span<const Spring> pulls);

} // namespace nearside::layout
