#include "core/geometry/line.h"

namespace nearside {

bool Line::contains(Point point) const
{
    const double magnitude =
        std::max({std::abs(startPoint.x), std::abs(startPoint.y), std::abs(endPoint.x), std::abs(endPoint.y)});
    return near(point, 8 * std::numeric_limits<double>::epsilon() * magnitude);
}

Nearest Line::nearest(Point point) const
{
    // Measuring always from the same end makes even the rounding independent of direction.
    if (endPoint < startPoint) {
        const Nearest mirrored = reversed().nearest(point);
        return {1 - mirrored.t, mirrored.distance};
    }
    const Vector along = vector();
    const Vector toPoint = point - startPoint;
    const double projection = toPoint.dot(along);
    const double lengthSquared = along.dot(along);
    if (projection <= 0)
        return {0, toPoint.length()};
    if (projection >= lengthSquared)
        return {1, point.distanceTo(endPoint)};
    // A unit normal is exact for an upright segment, and so is the distance then.
    return {projection / lengthSquared, std::abs((along / std::sqrt(lengthSquared)).cross(toPoint))};
}

std::optional<double> Line::crossing(const Line& other) const
{
    const double turn = vector().cross(other.vector());
    if (turn == 0)
        return std::nullopt;
    const Vector apart = other.startPoint - startPoint;
    const double t = apart.cross(other.vector()) / turn;
    const double u = apart.cross(vector()) / turn;
    constexpr double slack = 1e-12; // A crossing at a polygon's corner must not fall between its two sides.
    if (t < -slack || t > 1 + slack || u < -slack || u > 1 + slack)
        return std::nullopt;
    return std::clamp(t, 0.0, 1.0);
}

std::optional<std::array<double, 2>> Line::spanIn(const Rect& rect) const
{
    if (!rect.intersects(bounds()))
        return std::nullopt;
    double enter = 0;
    double leave = 1;
    const auto clip = [&](double start, double step, double low, double high) {
        if (step == 0)
            return;
        enter = std::max(enter, ((step > 0 ? low : high) - start) / step);
        leave = std::min(leave, ((step > 0 ? high : low) - start) / step);
    };
    clip(startPoint.x, vector().x, rect.left, rect.right);
    clip(startPoint.y, vector().y, rect.top, rect.bottom);
    return enter <= leave ? std::optional(std::array{enter, leave}) : std::nullopt;
}

} // namespace nearside
