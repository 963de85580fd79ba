#pragma once

#include "core/solid/hull_triangles.h"
#include "core/solid/polyhedron.h"

namespace nearside {

/// Joins the triangles that lie within `tolerance` of one plane, and keeps only the corners where three faces meet.
[[nodiscard]] std::vector<Loop> trueFaces(std::span<const Point3> points, std::span<const HullTriangle> triangles,
                                          double tolerance);

} // namespace nearside
