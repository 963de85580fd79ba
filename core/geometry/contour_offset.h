#pragma once

#include "core/geometry/contour.h"

namespace nearside {

/// What runs at `distance` on the contour's right as seen on the screen, or on its left if that is negative. Corners
/// are mitred, and only their tips lie further off. Whatever would come nearer to any side is left out, so there may be
/// several contours, or none.
///
/// It gives up, and returns nothing, where thousands of sides lie within that distance of each other.
[[nodiscard]] std::optional<std::vector<Contour>> offsetOf(const Contour& contour, double distance);

/// The distance of `point`, negative on the contour's left.
[[nodiscard]] double signedDistance(const Contour& contour, Point point);

/// True for a closed contour that has its inside on its right.
[[nodiscard]] bool runsClockwise(const Contour& contour);

} // namespace nearside
