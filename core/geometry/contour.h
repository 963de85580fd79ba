#pragma once

#include "core/geometry/path.h"
#include "core/geometry/segment.h"

namespace nearside {

/// Straight lines and arcs, each starting where the last one ended. There is one or more.
struct Contour {
    std::vector<Segment> segments;
    bool closed = false; ///< The last ends where the first starts.

    /// Joins the points in order, each side turning through its sweep. A side past the last sweep is straight.
    [[nodiscard]] static Contour through(std::span<const Point> points, bool closed = false,
                                         std::span<const double> sweeps = {});
    /// Two halves, clockwise from the rightmost point.
    [[nodiscard]] static Contour circle(Point centre, double radius);

    [[nodiscard]] Point start() const { return segments.front().start(); }
    [[nodiscard]] Point end() const { return segments.back().end(); }
    [[nodiscard]] double length() const;
    [[nodiscard]] Rect bounds() const;
    /// The index of the segment that passes nearest to `point`.
    [[nodiscard]] std::size_t nearestSegment(Point point) const;
    [[nodiscard]] double distanceTo(Point point) const;
    [[nodiscard]] Contour reversed() const;
    /// To draw it by. Its curves stray by less than 1e-5 of their radius.
    [[nodiscard]] Path path() const;

    bool operator==(const Contour&) const = default;
};

} // namespace nearside
