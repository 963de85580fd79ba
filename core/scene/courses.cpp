#include "core/scene/courses.h"

namespace nearside {
namespace {

Course courseAlong(Path curve)
{
    return {curve.flattened().front(), std::move(curve)};
}

Vector nearestAxis(Vector vector)
{
    return std::abs(vector.x) >= std::abs(vector.y) ? Vector{std::copysign(1.0, vector.x), 0}
                                                    : Vector{0, std::copysign(1.0, vector.y)};
}

/// The way that a curve leaves `attachment`: square to the side that its port is on, or that faces `other`.
Vector leavingDirection(const Attachment& attachment, const Attachment& other)
{
    const Rect& box = attachment.box();
    if (!attachment.floats() && box.width() > 0 && box.height() > 0) {
        const Vector outwards = attachment.aim() - box.centre();
        return nearestAxis({outwards.x / box.width(), outwards.y / box.height()});
    }
    const Rect a = box.united(attachment.aim());
    const Rect b = other.box().united(other.aim());
    const Vector apart = other.aim() - attachment.aim();
    const double gapAcross = std::max(a.left - b.right, b.left - a.right);
    const double gapDown = std::max(a.top - b.bottom, b.top - a.bottom);
    return nearestAxis(gapAcross >= gapDown ? Vector{apart.x, 0} : Vector{0, apart.y});
}

Course sCurve(const Attachment& start, const Attachment& end)
{
    const Vector out = leavingDirection(start, end);
    const Vector in = leavingDirection(end, start);
    const Point from = start.facing(start.aim() + out);
    const Point to = end.facing(end.aim() + in);
    const auto handle = [&](Vector way) {
        return way * std::max(std::abs((to - from).dot(way)) / 2, from.distanceTo(to) / 4);
    };
    return courseAlong(Path().moveTo(from).cubicTo(from + handle(out), to + handle(in), to));
}

Course loop(Route route, const Attachment& start, const Attachment& end)
{
    const ElbowRequest request{
        start.terminal(), end.terminal(), {}, [&](const Rect&) { return std::vector{start.box()}; }};
    Course course = elbowCourse(routeElbow(request).points, start, end);
    return route == Route::Curved ? courseAlong(Path::rounded(course.points, lengthOf(course.points))) : course;
}

} // namespace

Course directCourse(const Routing& routing, const Attachment& start, const Attachment& end)
{
    const Polyline& waypoints = routing.waypoints;
    if (waypoints.empty() && start.sharesShapeWith(end) && (start.floats() || end.floats()))
        return loop(routing.route, start, end);
    if (waypoints.empty() && routing.route == Route::Curved && !(start.box().empty() && end.box().empty()))
        return sCurve(start, end);

    Polyline points{start.facing(waypoints.empty() ? end.aim() : waypoints.front())};
    points.insert(points.end(), waypoints.begin(), waypoints.end());
    points.push_back(end.facing(waypoints.empty() ? start.aim() : waypoints.back()));
    return routing.route == Route::Curved && !waypoints.empty() ? courseAlong(Path::smooth(points))
                                                                : Course{std::move(points)};
}

Course elbowCourse(Polyline route, const Attachment& start, const Attachment& end)
{
    const Point first = start.arriving(route[1], route.front());
    route.back() = end.arriving(route[route.size() - 2], route.back());
    route.front() = first;
    return {std::move(route)};
}

} // namespace nearside
