#pragma once

#include "core/geometry/arc.h"
#include "core/geometry/locus.h"

namespace nearside {

/// The degrees between two directions, clockwise, from -180 to 180.
[[nodiscard]] double turnBetween(Vector from, Vector to);

/// A straight line or an arc of a circle, between two ends that it holds exactly.
struct Segment {
    Line chord;
    double sweep = 0; ///< The degrees that it turns through, clockwise: 0 if straight, and less than 360 either way.

    /// The arc from `start` through `between` to `end`. It is straight if the three lie on one line.
    [[nodiscard]] static Segment through(Point start, Point between, Point end);
    [[nodiscard]] static Segment around(Point centre, Point start, double sweep);

    [[nodiscard]] Point start() const { return chord.startPoint; }
    [[nodiscard]] Point end() const { return chord.endPoint; }
    [[nodiscard]] bool isStraight() const { return std::abs(sweep) < 1e-6 || start() == end(); }
    /// These two are only for an arc.
    [[nodiscard]] Point centre() const;
    [[nodiscard]] double radius() const;
    /// The whole line or circle that it is part of.
    [[nodiscard]] Locus locus() const;

    /// Exactly the start at 0 and the end at 1, and even in length between and beyond.
    [[nodiscard]] Point pointAt(double t) const;
    /// Of length 1.
    [[nodiscard]] Vector directionAt(double t) const;
    /// The `t` of the nearest point of its locus. Off an arc, that counts from the nearer end.
    [[nodiscard]] double fractionAt(Point point) const;
    [[nodiscard]] Nearest nearest(Point point) const;
    [[nodiscard]] bool near(Point point, double reach) const { return nearest(point).distance <= reach; }
    [[nodiscard]] double length() const;
    [[nodiscard]] Rect bounds() const;

    [[nodiscard]] Segment reversed() const { return {chord.reversed(), 0 - sweep}; }
    /// The stretch between two values of `t`.
    [[nodiscard]] Segment part(double from, double to) const;
    /// Where the two cross or touch, to within `touching`. A stretch that they share gives none.
    [[nodiscard]] std::vector<Point> crossings(const Segment& other) const;

    bool operator==(const Segment&) const = default;
};

} // namespace nearside
