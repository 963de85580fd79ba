#pragma once

#include "core/solid/mesh_surface.h"

namespace nearside {

/// For each point, the index of the first that is exactly equal to it.
[[nodiscard]] std::vector<int> firstOfEqualPoints(std::span<const Point3> points);

/// Closes the cracks that are no wider than `margin`: corners that were rounded apart, and corners that stand on the
/// side of another polygon. Only edges that lack a neighbour are touched, so fine detail stays.
[[nodiscard]] MeshSurface stitched(const MeshSurface& surface, double margin);

} // namespace nearside
