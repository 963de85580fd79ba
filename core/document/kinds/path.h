#pragma once

#include "core/document/glue.h"
#include "core/geometry/polyline.h"
#include "core/geometry/transform.h"

namespace nearside {

/// A polyline, a polygon, or a smooth curve through two or more points.
struct PathBody {
    Polyline points;
    bool closed = false;
    bool smooth = false;

    static constexpr bool refers = false;
    [[nodiscard]] static bool has(const Glue& glue);
    [[nodiscard]] bool isWithinLimits() const;
    void normalise();
    void transform(const Transform& by);
    static void dropUnknownKeys() {}

    bool operator==(const PathBody&) const = default;
};

} // namespace nearside
