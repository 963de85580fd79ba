#include "core/geometry/contour.h"

#include "core/base/number.h"

#include <algorithm>
#include <ranges>

namespace nearside {
namespace {

void addBezierCurves(Path& path, const Segment& arc)
{
    const double count = std::ceil(std::abs(arc.sweep) / 45);
    const double handle = arc.radius() * 4 / 3 * std::tan(toRadians(std::abs(arc.sweep) / count) / 4);
    for (int i = 0; i < count; ++i) {
        const double from = i / count;
        const double to = (i + 1) / count;
        path.cubicTo(arc.pointAt(from) + arc.directionAt(from) * handle, arc.pointAt(to) - arc.directionAt(to) * handle,
                     arc.pointAt(to));
    }
}

} // namespace

Contour Contour::through(std::span<const Point> points, bool closed, std::span<const double> sweeps)
{
    Contour contour{.closed = closed};
    contour.segments.reserve(points.size());
    for (std::size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i)
        contour.segments.push_back({{points[i], points[(i + 1) % points.size()]}, i < sweeps.size() ? sweeps[i] : 0});
    return contour;
}

Contour Contour::circle(Point centre, double radius)
{
    return through(std::array{centre + Vector{radius, 0}, centre - Vector{radius, 0}}, true, std::array{180.0, 180.0});
}

double Contour::length() const
{
    double sum = 0;
    for (const Segment& segment : segments)
        sum += segment.length();
    return sum;
}

Rect Contour::bounds() const
{
    Rect result;
    for (const Segment& segment : segments)
        result = result.united(segment.bounds());
    return result;
}

std::size_t Contour::nearestSegment(Point point) const
{
    const auto distance = [&](const Segment& segment) { return segment.nearest(point).distance; };
    return std::ranges::min_element(segments, {}, distance) - segments.begin();
}

double Contour::distanceTo(Point point) const
{
    return segments[nearestSegment(point)].nearest(point).distance;
}

Contour Contour::reversed() const
{
    Contour result{.closed = closed};
    for (const Segment& segment : segments | std::views::reverse)
        result.segments.push_back(segment.reversed());
    return result;
}

Path Contour::path() const
{
    Path result;
    result.moveTo(start());
    for (const Segment& segment : segments) {
        if (!segment.isStraight())
            addBezierCurves(result, segment);
        else if (!closed || &segment != &segments.back())
            result.lineTo(segment.end());
    }
    if (closed)
        result.close();
    return result;
}

} // namespace nearside
