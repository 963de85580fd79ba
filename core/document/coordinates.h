#pragma once

#include "core/base/limits.h"
#include "core/geometry/frame.h"
#include "core/geometry/polyline.h"

#include <algorithm>

// The numbers that elements store: whether a file can hold them, and how they are kept short.
namespace nearside {

[[nodiscard]] inline bool fitsInFile(double number)
{
    return std::abs(number) <= limits::coordinate;
}

[[nodiscard]] inline bool fitsInFile(Point point)
{
    return fitsInFile(point.x) && fitsInFile(point.y);
}

[[nodiscard]] bool fitsInFile(std::span<const Point> points);
[[nodiscard]] bool fitsInFile(const Frame& frame);

/// Removes the rounding error that arithmetic leaves on a round number, so that a file says 0.3 and not
/// 0.30000000000000004. Any other number stays exactly as it is.
[[nodiscard]] double tidied(double value);
[[nodiscard]] Point tidied(Point point);
[[nodiscard]] Frame tidied(Frame frame);

void transformTidily(Polyline& points, const Transform& transform);

/// Makes the size positive and the rotation less than a turn, and covers the same area.
void normalise(Frame& frame);

} // namespace nearside
