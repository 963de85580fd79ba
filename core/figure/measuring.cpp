#include "core/figure/measuring.h"

#include "core/base/number.h"

namespace nearside {
namespace {

/// Of length 1, even between points that coincide.
Vector wayBetween(Point from, Point to)
{
    const Vector way = (to - from).unit();
    return way == Vector{} ? Vector{1, 0} : way;
}

/// Degrees, clockwise from the first line to the second.
double turnOf(const DimensionPoints& angle)
{
    return turnBetween(wayBetween(angle[0], angle[1]), wayBetween(angle[2], angle[3]));
}

} // namespace

Measurement measurementOf(Measure measure, const DimensionPoints& points, const Units& units)
{
    if (measure == Measure::Angle) {
        const double degrees = std::abs(turnOf(points));
        return {points, degrees, formatNumber(roundToDecimals(degrees, 1)) + "°"};
    }
    const double length = spanOf(measure, points, 0).length();
    return {points, length, (measure == Measure::Radius ? "R " : "") + units.text(length)};
}

Segment spanOf(Measure measure, const DimensionPoints& points, double offset)
{
    const Point first = points[0];
    const Point second = points[1];
    const Vector way = wayBetween(first, second);
    const Vector aside = way.perpendicular();
    switch (measure) {
    case Measure::Length: return {{first + aside * offset, second + aside * offset}};
    case Measure::Horizontal: return {{{first.x, first.y + offset}, {second.x, first.y + offset}}};
    case Measure::Vertical: return {{{first.x + offset, first.y}, {first.x + offset, second.y}}};
    case Measure::Distance: {
        const Point start = first + way * offset;
        return {{start, start + aside * aside.dot(Line{points[2], points[3]}.pointAt(0.5) - first)}};
    }
    case Measure::Radius: break;
    case Measure::Angle:
        return Segment::around(vertexOf(points), vertexOf(points) + way * std::abs(offset), turnOf(points));
    }
    return {{first, second}};
}

double offsetThrough(Measure measure, const DimensionPoints& points, Point place)
{
    const Vector way = wayBetween(points[0], points[1]);
    switch (measure) {
    case Measure::Length: return way.cross(place - points[0]);
    case Measure::Horizontal: return place.y - points[0].y;
    case Measure::Vertical: return place.x - points[0].x;
    case Measure::Distance: return way.dot(place - points[0]);
    case Measure::Radius: return way.dot(place - points[1]);
    case Measure::Angle: break;
    }
    return vertexOf(points).distanceTo(place);
}

Point vertexOf(const DimensionPoints& angle)
{
    const Vector first = wayBetween(angle[0], angle[1]);
    const Vector second = wayBetween(angle[2], angle[3]);
    const double sine = first.cross(second);
    return std::abs(sine) < 1e-4 ? angle[0] : angle[0] + first * ((angle[2] - angle[0]).cross(second) / sine);
}

} // namespace nearside
