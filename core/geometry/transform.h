#pragma once

#include "core/geometry/rect.h"

namespace nearside {

/// An affine map, given by where it takes the two axes and the origin.
struct Transform {
    Vector xAxis{1, 0};
    Vector yAxis{0, 1};
    Vector offset;

    [[nodiscard]] static constexpr Transform translation(Vector by) { return {.offset = by}; }
    [[nodiscard]] static constexpr Transform scaling(double x, double y, Point fixed = {})
    {
        return Transform{{x, 0}, {0, y}}.about(fixed);
    }
    /// Clockwise on the screen.
    [[nodiscard]] static Transform rotation(double degrees, Point fixed = {})
    {
        const Vector direction = Vector::atDegrees(degrees);
        return Transform{direction, direction.perpendicular()}.about(fixed);
    }

    constexpr Vector operator()(Vector vector) const { return xAxis * vector.x + yAxis * vector.y; }
    constexpr Point operator()(Point point) const { return Point{} + (*this)(point - Point{}) + offset; }
    /// The bounds of the mapped rectangle.
    constexpr Rect operator()(const Rect& rect) const
    {
        Rect result;
        if (!rect.empty())
            for (const Point corner : rect.corners())
                result = result.united((*this)(corner));
        return result;
    }

    /// This map, and then `next`.
    [[nodiscard]] constexpr Transform then(const Transform& next) const
    {
        return {next(xAxis), next(yAxis), next(offset) + next.offset};
    }
    /// Negative if the map mirrors.
    [[nodiscard]] constexpr double determinant() const { return xAxis.cross(yAxis); }
    /// A map that flattens the plane has no inverse; the identity stands in for it.
    [[nodiscard]] constexpr Transform inverse() const
    {
        if (determinant() == 0)
            return {};
        Transform result{Vector{yAxis.y, -xAxis.y} / determinant(), Vector{-yAxis.x, xAxis.x} / determinant()};
        result.offset = -result(offset);
        return result;
    }
    [[nodiscard]] constexpr bool onlyMoves() const { return xAxis == Vector{1, 0} && yAxis == Vector{0, 1}; }

    bool operator==(const Transform&) const = default;

private:
    [[nodiscard]] constexpr Transform about(Point fixed) const { return {xAxis, yAxis, fixed - (*this)(fixed)}; }
};

} // namespace nearside
