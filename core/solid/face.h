#pragma once

#include "core/solid/rotation.h"

#include <vector>

namespace nearside {

/// Square to a polygon by the right-hand rule, and as long as its area.
[[nodiscard]] Vector3 areaVectorOf(std::span<const Point3> polygon);

/// False for fewer than three points, and for points that lie on one line but for rounding.
[[nodiscard]] bool enclosesArea(std::span<const Point3> polygon);

/// A flat polygon in space.
class Face {
public:
    /// Throws `Error` if there are fewer than three points, or all lie on one line.
    explicit Face(std::vector<Point3> points);

    [[nodiscard]] const std::vector<Point3>& points() const { return points_; }
    [[nodiscard]] Point3 centre() const { return centreOf(points_); }
    /// Of length 1, by the right-hand rule.
    [[nodiscard]] Vector3 normal() const { return areaVectorOf(points_).unit(); }
    [[nodiscard]] double area() const { return areaVectorOf(points_).length(); }

    [[nodiscard]] Face rotated(Axis axis, double degrees, Pivot pivot = Pivot::Origin) const;

    bool operator==(const Face&) const = default;

private:
    std::vector<Point3> points_;
};

} // namespace nearside
