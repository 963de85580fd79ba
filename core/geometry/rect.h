#pragma once

#include "core/geometry/point.h"

#include <algorithm>
#include <array>
#include <limits>
#include <span>

namespace nearside {

/// An upright rectangle that includes its edges, so one with no height still meets things. `Rect{}` holds nothing.
struct Rect {
    double left = std::numeric_limits<double>::infinity();
    double top = std::numeric_limits<double>::infinity();
    double right = -std::numeric_limits<double>::infinity();
    double bottom = -std::numeric_limits<double>::infinity();

    [[nodiscard]] static constexpr Rect between(Point a, Point b)
    {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
    }
    [[nodiscard]] static constexpr Rect around(Point centre, double reach)
    {
        return between(centre, centre).grown(reach);
    }
    [[nodiscard]] static constexpr Rect bounding(std::span<const Point> points)
    {
        Rect result;
        for (const Point point : points)
            result = result.united(point);
        return result;
    }

    [[nodiscard]] constexpr bool empty() const { return left > right || top > bottom; }
    [[nodiscard]] constexpr double width() const { return right - left; }
    [[nodiscard]] constexpr double height() const { return bottom - top; }
    [[nodiscard]] constexpr Point topLeft() const { return {left, top}; }
    [[nodiscard]] constexpr Point bottomRight() const { return {right, bottom}; }
    [[nodiscard]] constexpr Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    /// The top left at (0, 0), the bottom right at (1, 1).
    [[nodiscard]] constexpr Point at(Point fraction) const
    {
        return {left + width() * fraction.x, top + height() * fraction.y};
    }
    /// Clockwise from the top left.
    [[nodiscard]] constexpr std::array<Point, 4> corners() const
    {
        return {{{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
    }

    [[nodiscard]] constexpr bool contains(Point point) const
    {
        return point.x >= left && point.x <= right && point.y >= top && point.y <= bottom;
    }
    [[nodiscard]] constexpr bool encloses(const Rect& other) const
    {
        return other.left >= left && other.right <= right && other.top >= top && other.bottom <= bottom;
    }
    [[nodiscard]] constexpr bool intersects(const Rect& other) const
    {
        return other.left <= right && other.right >= left && other.top <= bottom && other.bottom >= top;
    }

    [[nodiscard]] constexpr Rect united(const Rect& other) const
    {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    [[nodiscard]] constexpr Rect united(Point point) const { return united(between(point, point)); }
    [[nodiscard]] constexpr Rect intersected(const Rect& other) const
    {
        return intersects(other) ? Rect{std::max(left, other.left), std::max(top, other.top),
                                        std::min(right, other.right), std::min(bottom, other.bottom)}
                                 : Rect{};
    }
    [[nodiscard]] constexpr Rect grown(double margin) const
    {
        return {left - margin, top - margin, right + margin, bottom + margin};
    }
    [[nodiscard]] constexpr Rect moved(Vector offset) const
    {
        return {left + offset.x, top + offset.y, right + offset.x, bottom + offset.y};
    }

    bool operator==(const Rect&) const = default;
};

} // namespace nearside
