#pragma once

#include "core/geometry/line.h"

#include <span>
#include <vector>

namespace nearside {

/// Points joined in order. A closed one repeats its first point at the end. The functions here need one point or more.
using Polyline = std::vector<Point>;

[[nodiscard]] double lengthOf(std::span<const Point> polyline);

/// A place on a polyline.
struct Station {
    Point point;
    Vector direction;        ///< Of length 1, or zero where the polyline has no length.
    std::size_t segment = 0; ///< It lies between the points `segment` and `segment + 1`.
    double fraction = 0;     ///< Of the whole length.
};

[[nodiscard]] Station stationAt(std::span<const Point> polyline, double fraction);
[[nodiscard]] Station nearestStation(std::span<const Point> polyline, Point point);
[[nodiscard]] double distanceTo(std::span<const Point> polyline, Point point);

/// How many times the polyline, taken as closed, winds round `point`.
[[nodiscard]] int windingNumber(std::span<const Point> polyline, Point point);

/// The polyline without the points that lie within `tolerance` of what is left.
[[nodiscard]] Polyline simplified(std::span<const Point> polyline, double tolerance);

} // namespace nearside
