#pragma once

#include "core/solid/point3.h"

#include <array>
#include <vector>

namespace nearside {

struct HullTriangle {
    std::array<int, 3> corners;    ///< Wound so that the normal points outward.
    std::array<int, 3> neighbours; ///< Across the side from each corner to the next.
    Vector3 normal;                ///< Sound even if the triangle has no area.
};

/// The convex hull of points that enclose a volume and span about 1. Throws `Error`.
[[nodiscard]] std::vector<HullTriangle> hullTriangles(std::span<const Point3> points);

} // namespace nearside
