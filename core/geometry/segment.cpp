#include "core/geometry/segment.h"

#include "core/base/number.h"

namespace nearside {
namespace {

double sineOfHalf(double degrees)
{
    return Vector::atDegrees(degrees / 2).y;
}

} // namespace

double turnBetween(Vector from, Vector to)
{
    return Vector{from.dot(to), from.cross(to)}.degrees();
}

Segment Segment::through(Point start, Point between, Point end)
{
    const Vector first = between - start;
    const Vector second = end - between;
    const bool inLine = std::abs(first.unit().cross(second.unit())) < 1e-9;
    return {{start, end}, inLine ? 0 : 2 * turnBetween(first, second)};
}

Segment Segment::around(Point centre, Point start, double sweep)
{
    return {{start, centre + Transform::rotation(sweep)(start - centre)}, sweep};
}

Point Segment::centre() const
{
    const Vector half = Vector::atDegrees(sweep / 2);
    const double cotangent =
        std::fmod(std::abs(sweep), 180) == 90 ? std::copysign(1, half.x * half.y) : half.x / half.y;
    return chord.pointAt(0.5) + chord.vector().perpendicular() * (cotangent / 2);
}

double Segment::radius() const
{
    return centre().distanceTo(start());
}

Locus Segment::locus() const
{
    return isStraight() ? Locus::line(start(), chord.vector()) : Locus::circle(centre(), radius());
}

Point Segment::pointAt(double t) const
{
    if (isStraight() || t == 0 || t == 1)
        return chord.pointAt(t);
    // Going along a chord keeps the digits that a far centre would lose.
    const Vector turned = Transform::rotation((t - 1) * sweep / 2)(chord.vector());
    return start() + turned * (sineOfHalf(t * sweep) / sineOfHalf(sweep));
}

Vector Segment::directionAt(double t) const
{
    return Transform::rotation((t - 0.5) * sweep)(chord.vector().unit());
}

double Segment::fractionAt(Point point) const
{
    if (!isStraight())
        return 0.5 + turnBetween(pointAt(0.5) - centre(), point - centre()) / sweep;
    const Vector along = chord.vector();
    return along == Vector{} ? 0 : along.dot(point - start()) / along.dot(along);
}

Nearest Segment::nearest(Point point) const
{
    if (isStraight())
        return chord.nearest(point);
    const double t = std::clamp(fractionAt(point), 0.0, 1.0);
    return {t, pointAt(t).distanceTo(point)};
}

double Segment::length() const
{
    return isStraight() ? chord.length() : radius() * toRadians(std::abs(sweep));
}

Rect Segment::bounds() const
{
    Rect result = chord.bounds();
    if (isStraight())
        return result;
    for (const Vector axis : {Vector{1, 0}, Vector{0, 1}, Vector{-1, 0}, Vector{0, -1}})
        if (const Point extreme = centre() + axis * radius(); std::abs(fractionAt(extreme) - 0.5) < 0.5)
            result = result.united(extreme);
    return result;
}

Segment Segment::part(double from, double to) const
{
    return {{pointAt(from), pointAt(to)}, sweep == 0 ? 0 : sweep * (to - from)};
}

std::vector<Point> Segment::crossings(const Segment& other) const
{
    std::vector<Point> points = locus().crossings(other.locus());
    std::erase_if(points, [&](Point point) { return !near(point, touching) || !other.near(point, touching); });
    return points;
}

} // namespace nearside
