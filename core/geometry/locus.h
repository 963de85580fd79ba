#pragma once

#include "core/geometry/point.h"

#include <vector>

namespace nearside {

/// Points this near to each other are one point: far less than can be drawn, and far more than rounding leaves.
inline constexpr double touching = 1e-6;

/// A line with no ends, or a whole circle.
struct Locus {
    Point point;      ///< Any point of the line, or the centre of the circle.
    Vector direction; ///< Of length 1 for a line, and zero for a circle.
    double radius = 0;

    [[nodiscard]] static Locus line(Point through, Vector along) { return {through, along.unit()}; }
    [[nodiscard]] static Locus circle(Point centre, double radius) { return {centre, {}, radius}; }

    [[nodiscard]] bool isCircle() const { return direction == Vector{}; }
    [[nodiscard]] Point nearestTo(Point other) const;
    [[nodiscard]] double distanceTo(Point other) const { return nearestTo(other).distanceTo(other); }
    /// Two points, one where they cross once or touch, or none. Parallel lines and concentric circles have none.
    /// A point on a level or upright line has exactly that line's coordinate.
    [[nodiscard]] std::vector<Point> crossings(const Locus& other) const;
    /// Where the lines through `outside` touch this circle.
    [[nodiscard]] std::vector<Point> tangentPointsFrom(Point outside) const;

    bool operator==(const Locus&) const = default;
};

} // namespace nearside
