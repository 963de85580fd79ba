#pragma once

#include "core/figure/figure.h"

namespace nearside {

/// The names of a solid's vertices, upright, and clear of its edges, its sections and each other.
[[nodiscard]] std::vector<PlacedText> placedVertexNames(const Element& element);

/// How far a name may stray outside the solid's frame.
[[nodiscard]] double vertexNameReach(const Element& element);

/// The middle of a vertex's name on the page, or the vertex itself if no name is drawn for it.
[[nodiscard]] Point vertexNamePosition(const Element& element, int vertex);

} // namespace nearside
