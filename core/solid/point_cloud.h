#pragma once

#include "core/solid/point3.h"

#include <vector>

namespace nearside {

/// About the greatest distance between two of the points, and never less than half of it.
[[nodiscard]] double spanOf(std::span<const Point3> points);

/// Throws an `Error` that says so if the points lie within `margin` of one line or one plane.
void requireVolume(std::span<const Point3> points, double margin);

/// The indices of the points that are not within `radius` of an earlier one that was kept. `radius` is positive.
[[nodiscard]] std::vector<int> distinctAmong(std::span<const Point3> points, double radius);

} // namespace nearside
