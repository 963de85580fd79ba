#include "core/geometry/locus.h"

namespace nearside {
namespace {

/// Takes the rounding out of a point that lies on a level or upright line.
Point exactlyOn(const Locus& locus, Point point)
{
    if (locus.isCircle())
        return point;
    return {locus.direction.x == 0 ? locus.point.x : point.x, locus.direction.y == 0 ? locus.point.y : point.y};
}

std::vector<Point> crossingOfLines(const Locus& a, const Locus& b)
{
    const double turn = a.direction.cross(b.direction);
    if (std::abs(turn) < 1e-12)
        return {};
    return {exactlyOn(a, exactlyOn(b, a.point + a.direction * ((b.point - a.point).cross(b.direction) / turn)))};
}

std::vector<Point> crossingsWithCircle(const Locus& line, const Locus& circle)
{
    const Point foot = line.nearestTo(circle.point);
    const double apart = foot.distanceTo(circle.point);
    // Rounding must neither part a tangent from its circle, nor make it cut twice.
    if (std::abs(apart - circle.radius) <= touching / 1000)
        return {foot};
    if (apart > circle.radius)
        return {};
    const Vector half = line.direction * std::sqrt((circle.radius - apart) * (circle.radius + apart));
    return {foot - half, foot + half};
}

/// Two circles cross where either one crosses the line through their common points.
std::vector<Point> crossingsOfCircles(const Locus& a, const Locus& b)
{
    const Vector between = b.point - a.point;
    const double apart = between.length();
    if (apart <= touching)
        return {};
    const double along = (apart + (a.radius - b.radius) * (a.radius + b.radius) / apart) / 2;
    return crossingsWithCircle(Locus::line(a.point + between.unit() * along, between.perpendicular()), a);
}

} // namespace

Point Locus::nearestTo(Point other) const
{
    if (isCircle())
        return point + (other == point ? Vector{1, 0} : (other - point).unit()) * radius;
    const Vector normal = direction.perpendicular();
    return exactlyOn(*this, other - normal * normal.dot(other - point));
}

std::vector<Point> Locus::crossings(const Locus& other) const
{
    if (isCircle())
        return other.isCircle() ? crossingsOfCircles(*this, other) : crossingsWithCircle(other, *this);
    return other.isCircle() ? crossingsWithCircle(*this, other) : crossingOfLines(*this, other);
}

std::vector<Point> Locus::tangentPointsFrom(Point outside) const
{
    // By Thales, they lie on the circle that has the centre and that point for a diameter.
    const Vector half = (outside - point) / 2;
    return isCircle() ? crossings(circle(point + half, half.length())) : std::vector<Point>{};
}

} // namespace nearside
