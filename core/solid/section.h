#pragma once

#include "core/solid/polyhedron.h"

#include <optional>

namespace nearside {

struct Plane {
    Point3 point;
    Vector3 normal; ///< Of length 1.

    /// Nothing if the three lie on one line.
    [[nodiscard]] static std::optional<Plane> through(Point3 a, Point3 b, Point3 c);

    /// The distance from the plane, which is negative behind it.
    [[nodiscard]] double heightOf(Point3 other) const { return normal.dot(other - point); }
};

/// The polygon in which a plane cuts a solid. It has fewer than three corners if the plane only touches, or misses.
struct Section {
    struct Corner {
        SolidPoint place;
        std::vector<int> faces; ///< Those that it lies on, in ascending order.
    };

    std::vector<Corner> corners; ///< In order round it.
    std::vector<Point3> points;  ///< Where those are.

    [[nodiscard]] double area() const { return areaVectorOf(points).length(); }
    /// The faces that hold the side from one corner to the next: two if it runs along an edge.
    [[nodiscard]] std::vector<int> facesAlong(std::size_t side) const;
    /// Three of three or more corners, far enough apart to fix the plane well.
    [[nodiscard]] std::array<SolidPoint, 3> anchors() const;
};

[[nodiscard]] Section sectionOf(const Polyhedron& solid, const Plane& plane);

} // namespace nearside
