// The ways to make a Path from something else: points, corners, arcs.
#include "core/base/number.h"
#include "core/geometry/arc.h"
#include "core/geometry/path.h"

namespace nearside {

Path Path::through(std::span<const Point> points, bool closed)
{
    Path path;
    path.steps_.reserve(points.size() + 1);
    for (const Point point : points)
        path.lineTo(point);
    if (closed)
        path.close();
    return path;
}

Path Path::rounded(std::span<const Point> points, double radius, bool closed)
{
    if (radius <= 0 || points.size() < 3)
        return through(points, closed);
    const std::size_t count = points.size();
    Path path;
    for (std::size_t i = 0; i < count; ++i) {
        const Point corner = points[i];
        if (!closed && (i == 0 || i == count - 1)) {
            path.lineTo(corner);
            continue;
        }
        const Vector back = points[(i + count - 1) % count] - corner;
        const Vector ahead = points[(i + 1) % count] - corner;
        const double cut = std::min({radius, back.length() / 2, ahead.length() / 2});
        const double control = cut * (1 - quarterCircle);
        path.lineTo(corner + back.unit() * cut)
            .cubicTo(corner + back.unit() * control, corner + ahead.unit() * control, corner + ahead.unit() * cut);
    }
    if (closed)
        path.close();
    return path;
}

Path Path::smooth(std::span<const Point> points, bool closed)
{
    if (points.size() < 3)
        return through(points, closed);
    const auto count = std::ssize(points);
    const auto at = [&](std::ptrdiff_t i) {
        return points[closed ? (i + count) % count : std::clamp<std::ptrdiff_t>(i, 0, count - 1)];
    };
    Path path;
    path.moveTo(points.front());
    for (std::ptrdiff_t i = 0; i < (closed ? count : count - 1); ++i) {
        // Catmull-Rom directions, with handles sized to the span so that uneven spacing makes no loops.
        const double handle = at(i).distanceTo(at(i + 1)) * 0.36;
        path.cubicTo(at(i) + (at(i + 1) - at(i - 1)).unit() * handle, at(i + 1) - (at(i + 2) - at(i)).unit() * handle,
                     at(i + 1));
    }
    if (closed)
        path.close();
    return path;
}

Path Path::rectangle(const Rect& rect, double radius)
{
    return rounded(rect.corners(), radius, true);
}

Path Path::ellipse(const Rect& rect)
{
    static const Path circle = Path().arc(Arc::circle({}, 1)).close();
    return circle.transformed({{rect.width() / 2, 0}, {0, rect.height() / 2}, rect.centre() - Point{}});
}

Path& Path::arc(const Arc& exact)
{
    const Point from = exact.pointAt(0);
    if (empty() || steps_.back().verb == Verb::Close)
        moveTo(from);
    else if (from != currentPoint())
        lineTo(from);
    addCurvesAlong(exact);
    return *this;
}

Path& Path::arc(const Rect& rect, double start, double sweep)
{
    return arc({rect.centre(), {rect.width() / 2, 0}, {0, rect.height() / 2}, start, sweep});
}

Path& Path::arcTo(Vector radii, double rotation, bool large, bool clockwise, Point to)
{
    const std::optional<Arc> exact = Arc::over({currentPoint(), to}, radii, rotation, large, clockwise);
    if (!exact)
        return lineTo(to);
    addCurvesAlong(*exact);
    steps_.back().to = to;
    return *this;
}

void Path::addCurvesAlong(const Arc& exact)
{
    const Transform toPage = exact.fromUnitCircle();
    const double start = exact.start;
    const double sweep = std::clamp(exact.sweep, -360.0, 360.0);
    const int count = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / 90 - 1e-9)));
    const double handle = 4.0 / 3 * std::tan(toRadians(sweep / count) / 4);
    for (int i = 0; i < count; ++i) {
        const Vector from = Vector::atDegrees(start + sweep * i / count);
        const Vector to = Vector::atDegrees(start + sweep * (i + 1) / count);
        cubicTo(toPage(Point{} + from + from.perpendicular() * handle),
                toPage(Point{} + to - to.perpendicular() * handle), toPage(Point{} + to));
    }
}

} // namespace nearside
