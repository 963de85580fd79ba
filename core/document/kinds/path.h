#pragma once

#include "core/document/glue.h"
#include "core/geometry/contour.h"

namespace nearside {

/// A polyline, a polygon, or a smooth curve through two or more points. A side may be an arc, and a lone arc is a path
/// with one side.
struct PathBody {
    Polyline points;
    bool closed = false;
    bool smooth = false;
    std::vector<double> sweeps; ///< For each side, as `Segment` has it. Empty if all are straight, or it is smooth.

    [[nodiscard]] static PathBody of(const Contour& contour);
    /// Its sides. They are not what is drawn if it is smooth.
    [[nodiscard]] Contour contour() const { return Contour::through(points, closed, sweeps); }
    [[nodiscard]] std::size_t sideCount() const { return points.size() - (closed ? 0 : 1); }
    [[nodiscard]] bool isArc() const { return !closed && sweeps.size() == 1; }

    static constexpr bool refers = false;
    [[nodiscard]] static bool has(const Glue& glue);
    [[nodiscard]] bool isWithinLimits() const;
    void normalise();
    void transform(const Transform& by);
    static void dropUnknownKeys() {}

    bool operator==(const PathBody&) const = default;
};

} // namespace nearside
