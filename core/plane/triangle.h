#pragma once

#include "core/geometry/line.h"

namespace nearside::plane {

/// Where a centre does not exist, as when the corners lie on one line, it is not finite.
struct Triangle {
    Point a;
    Point b;
    Point c;

    /// Twice its area, and positive if it runs anticlockwise. It is 0 if only rounding keeps the corners off one line.
    [[nodiscard]] double turn() const
    {
        const double twiceArea = (b - a).cross(c - a);
        return std::abs(twiceArea) > 1e-12 * (b - a).length() * (c - a).length() ? twiceArea : 0;
    }
    [[nodiscard]] double perimeter() const { return a.distanceTo(b) + b.distanceTo(c) + c.distanceTo(a); }

    [[nodiscard]] Point incentre() const
    {
        return a + ((b - a) * a.distanceTo(c) + (c - a) * a.distanceTo(b)) / perimeter();
    }
    [[nodiscard]] Point centroid() const { return a + ((b - a) + (c - a)) / 3; }
    [[nodiscard]] Point circumcentre() const
    {
        const Vector u = b - a;
        const Vector v = c - a;
        return a + (v * u.dot(u) - u * v.dot(v)).perpendicular() / (-2 * turn());
    }
    [[nodiscard]] Point orthocentre() const { return a + (b - c).perpendicular() * ((b - a).dot(c - a) / turn()); }
};

} // namespace nearside::plane
