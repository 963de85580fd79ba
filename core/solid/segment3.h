#pragma once

#include "core/solid/point3.h"

#include <algorithm>

namespace nearside {

/// The straight stretch between two points in space, which may be the same.
struct Segment3 {
    Point3 from;
    Point3 to;

    [[nodiscard]] Point3 at(double fraction) const { return from + (to - from) * fraction; }
    /// Where it comes nearest to `point`, from 0 to 1.
    [[nodiscard]] double fractionNearest(Point3 point) const
    {
        const Vector3 along = to - from;
        return along.dot(along) > 0 ? std::clamp(along.dot(point - from) / along.dot(along), 0.0, 1.0) : 0;
    }
    [[nodiscard]] double distanceTo(Point3 point) const { return at(fractionNearest(point)).distanceTo(point); }
};

} // namespace nearside
