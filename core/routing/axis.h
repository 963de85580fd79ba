#pragma once

#include "core/geometry/rect.h"

namespace nearside::routing {

/// Lets one piece of code serve level and upright segments.
enum class Axis { X, Y };

inline constexpr std::array bothAxes{Axis::X, Axis::Y};

[[nodiscard]] constexpr Axis across(Axis axis)
{
    return axis == Axis::X ? Axis::Y : Axis::X;
}

/// The axis along which a level or upright vector runs.
[[nodiscard]] constexpr Axis axisOf(Vector vector)
{
    return vector.y == 0 ? Axis::X : Axis::Y;
}

[[nodiscard]] constexpr double coordinate(Point point, Axis axis)
{
    return axis == Axis::X ? point.x : point.y;
}

[[nodiscard]] constexpr Point withCoordinate(Point point, Axis axis, double value)
{
    return axis == Axis::X ? Point{value, point.y} : Point{point.x, value};
}

/// The unit vector from one point towards another that is level with it, or above or below it.
[[nodiscard]] constexpr Vector headingOf(Point from, Point to)
{
    const auto sign = [](double value) { return value > 0 ? 1.0 : value < 0 ? -1.0 : 0.0; };
    return {sign(to.x - from.x), sign(to.y - from.y)};
}

[[nodiscard]] inline double blockDistance(Point a, Point b)
{
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

/// A range of coordinates.
struct Extent {
    double low = 0;
    double high = 0;

    [[nodiscard]] constexpr double length() const { return high - low; }
    [[nodiscard]] constexpr double middle() const { return (low + high) / 2; }
    [[nodiscard]] constexpr bool contains(double value) const { return value >= low && value <= high; }
    /// Of negative length where there is a gap between the two.
    [[nodiscard]] constexpr Extent sharedWith(Extent other) const
    {
        return {std::max(low, other.low), std::min(high, other.high)};
    }
};

[[nodiscard]] constexpr Extent extentOf(const Rect& rect, Axis axis)
{
    return axis == Axis::X ? Extent{rect.left, rect.right} : Extent{rect.top, rect.bottom};
}

/// The coordinate of the side that faces `heading`.
[[nodiscard]] constexpr double sideOf(const Rect& rect, Vector heading)
{
    const Extent extent = extentOf(rect, axisOf(heading));
    return heading.x + heading.y > 0 ? extent.high : extent.low;
}

/// True if the segment does more than touch `rect`.
[[nodiscard]] constexpr bool enters(Point from, Point to, const Rect& rect)
{
    const Rect span = Rect::between(from, to);
    return span.left < rect.right && span.right > rect.left && span.top < rect.bottom && span.bottom > rect.top;
}

[[nodiscard]] constexpr bool enters(std::span<const Point> route, const Rect& rect)
{
    for (std::size_t i = 1; i < route.size(); ++i)
        if (enters(route[i - 1], route[i], rect))
            return true;
    return false;
}

} // namespace nearside::routing
