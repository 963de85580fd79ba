#pragma once

#include "core/geometry/rect.h"

#include <optional>

namespace nearside {

/// The closest point of something: how far along it lies, from 0 to 1, and how far away.
struct Nearest {
    double t = 0;
    double distance = 0;
};

/// A segment with no width.
struct Line {
    Point startPoint;
    Point endPoint;

    /// Reads `{"startPoint":{"x":0,"y":0},"endPoint":{"x":3,"y":4}}`. Throws `Error`.
    [[nodiscard]] static Line load(std::string_view json);
    [[nodiscard]] std::string save() const;

    /// True within `radius` of the segment. The reach is round at both ends.
    [[nodiscard]] bool near(Point point, double radius) const { return nearest(point).distance <= radius; }
    /// True on the segment, allowing for rounding and no more.
    [[nodiscard]] bool contains(Point point) const;
    [[nodiscard]] Nearest nearest(Point point) const;
    /// Exactly the start at 0 and the end at 1, and linear between and beyond.
    [[nodiscard]] Point pointAt(double t) const
    {
        return {std::lerp(startPoint.x, endPoint.x, t), std::lerp(startPoint.y, endPoint.y, t)};
    }
    [[nodiscard]] constexpr std::array<Point, 2> points() const { return {startPoint, endPoint}; }

    [[nodiscard]] constexpr Vector vector() const { return endPoint - startPoint; }
    [[nodiscard]] double length() const { return vector().length(); }
    [[nodiscard]] constexpr Line reversed() const { return {endPoint, startPoint}; }
    [[nodiscard]] constexpr Rect bounds() const { return Rect::between(startPoint, endPoint); }

    /// The `t` at which `other` crosses or touches this segment. Parallel segments never do.
    [[nodiscard]] std::optional<double> crossing(const Line& other) const;
    /// The `t` at which the segment enters `rect` and the `t` at which it leaves.
    [[nodiscard]] std::optional<std::array<double, 2>> spanIn(const Rect& rect) const;

    bool operator==(const Line&) const = default;
};

} // namespace nearside
