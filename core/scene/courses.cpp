#include "core/scene/courses.h"

namespace nearside {
namespace {

/// Between connectors that join the same two shapes, where these are large enough. A line of text fits in it.
constexpr double parallelGap = 24;
/// A narrower gap between a member and its container has no room for a head.
constexpr double narrowestGap = 12;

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
    if (attachment.outOfRow() != Vector{})
        return attachment.outOfRow();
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

/// How far a connector that runs along `way` moves aside to keep clear of those parallel to it.
Vector shiftFor(Rank rank, Vector way, const Attachment& start, const Attachment& end)
{
    if (rank.count < 2 || start.box().empty() || end.box().empty())
        return {};
    const Vector aside = way.unit().perpendicular();
    double gap = parallelGap;
    for (const Rect& box : {start.box(), end.box()}) {
        if (aside.x != 0)
            gap = std::min(gap, box.width() / std::abs(aside.x) / rank.count);
        if (aside.y != 0)
            gap = std::min(gap, box.height() / std::abs(aside.y) / rank.count);
    }
    return aside * (gap * (rank.index - (rank.count - 1) / 2.0));
}

Course sCurve(const Attachment& start, const Attachment& end, Rank rank)
{
    const Vector out = leavingDirection(start, end);
    const Vector in = leavingDirection(end, start);
    const Vector shift = shiftFor(rank, out, start, end);
    const Point from = start.facing(start.aim() + out, shift);
    const Point to = end.facing(end.aim() + in, shift);
    const auto handle = [&](Vector way) {
        return way * std::max(std::abs((to - from).dot(way)) / 2, from.distanceTo(to) / 4);
    };
    // Of parallel curves, the one on the inside of the first bend turns sooner.
    const Vector sooner = out * shift.dot((to - from).unit());
    return courseAlong(Path().moveTo(from).cubicTo(from + handle(out) - sooner, to + handle(in) - sooner, to));
}

/// For a line that cannot go straight without crossing a shape that it is glued to.
Course roundItsShapes(Route route, const Attachment& start, const Attachment& end, Rank rank)
{
    const ElbowRequest request{.start = start.terminal(), .end = end.terminal(), .loopsBefore = rank.index};
    return detourCourse(route, routeElbow(request).points, start, end);
}

bool turnsBackFromRow(const Attachment& own, const Attachment& other)
{
    return own.outOfRow() != Vector{} && (other.aim() - own.aim()).dot(own.outOfRow()) <= 0;
}

/// From a member's outline to its container's, by the shortest way that misses the title. None unless they are such.
std::optional<Line> acrossTheGap(const Attachment& member, const Attachment& container, Rank rank)
{
    const Rect& outer = container.box();
    if (!container.floats() || member.box().empty() || outer == member.box() || !outer.encloses(member.box()))
        return std::nullopt;
    const double size = outer.width() + outer.height();
    const auto costOf = [&](const Line& gap) {
        const bool isStruck = !container.title().empty() && gap.spanIn(container.title());
        return gap.length() + (isStruck || gap.length() < narrowestGap ? size : 0);
    };
    std::optional<Line> best;
    for (const Vector way : {Vector{-1, 0}, {1, 0}, {0, 1}, {0, -1}}) {
        if (!member.floats() && way != nearestAxis(leavingDirection(member, container)))
            continue;
        const Point from = member.facing(member.aim() + way, shiftFor(rank, way, member, container));
        const std::optional<Point> to = container.firstCrossing({from, from + way * size});
        if (to && (!best || costOf({from, *to}) < costOf(*best)))
            best = Line{from, *to};
    }
    return best;
}

/// A straight line leaves a row squarely before it slants, or its head would stick into the table.
Course slantingFromRows(const Attachment& start, const Attachment& end)
{
    const auto stubOf = [](const Attachment& own, const Attachment& other) {
        constexpr double longest = 26;
        return own.aim() + own.outOfRow() * std::min(longest, (other.aim() - own.aim()).dot(own.outOfRow()) / 3);
    };
    const Point first = stubOf(start, end);
    const Point last = stubOf(end, start);
    const Polyline points{start.facing(last), start.floats() ? start.facing(last) : first,
                          end.floats() ? end.facing(first) : last, end.facing(first)};
    return {simplified(points, 0.01)};
}

Course courseBetween(Route route, const Attachment& start, const Attachment& end, Rank rank)
{
    if ((start.sharesShapeWith(end) && (start.floats() || end.floats())) || turnsBackFromRow(start, end) ||
        turnsBackFromRow(end, start))
        return roundItsShapes(route, start, end, rank);
    if (const auto gap = acrossTheGap(start, end, rank))
        return {{gap->startPoint, gap->endPoint}};
    if (const auto gap = acrossTheGap(end, start, {static_cast<std::uint8_t>(rank.count - 1 - rank.index), rank.count}))
        return {{gap->endPoint, gap->startPoint}};
    if (route == Route::Curved && !(start.box().empty() && end.box().empty()))
        return sCurve(start, end, rank);
    if (start.outOfRow() != Vector{} || end.outOfRow() != Vector{})
        return slantingFromRows(start, end);
    const Vector shift = shiftFor(rank, end.aim() - start.aim(), start, end);
    return {{start.facing(end.aim(), shift), end.facing(start.aim(), shift)}};
}

/// True if a plan that comes from `before` and ends at `point` still ends on `attachment`.
bool meetsPlan(const Attachment& attachment, Point before, Point point)
{
    constexpr double slack = 0.75;
    if (!attachment.floats())
        return point.near(attachment.aim(), slack);
    const Rect& box = attachment.box();
    const Point outside = point + (before - point).unit() * (2 * slack);
    return box.grown(slack).contains(point) && !box.grown(-slack).contains(point) &&
           !box.grown(-slack).contains(outside);
}

} // namespace

Path curveThroughControls(const Polyline& controls, std::optional<Line> ends)
{
    Path curve;
    if (ends && ends->startPoint != controls.front())
        curve.moveTo(ends->startPoint);
    curve.lineTo(controls.front());
    for (std::size_t i = 3; i < controls.size(); i += 3)
        curve.cubicTo(controls[i - 2], controls[i - 1], controls[i]);
    return ends && ends->endPoint != controls.back() ? curve.lineTo(ends->endPoint) : curve;
}

std::optional<Course> plannedCourse(const Routing& routing, Attachment start, Attachment end)
{
    const Polyline& points = routing.plan.points;
    if (points.size() < 2)
        return std::nullopt;
    const std::array inner{points[1], points[points.size() - 2]};
    Attachment::pair(start, end, inner);
    if (!meetsPlan(start, inner.front(), points.front()) || !meetsPlan(end, inner.back(), points.back()))
        return std::nullopt;
    Course course = elbowCourse(points, start, end);
    course.points.front() = start.floats() ? course.points.front() : start.aim();
    course.points.back() = end.floats() ? course.points.back() : end.aim();
    if (routing.route == Route::Curved && points.size() % 3 == 1)
        course = courseAlong(curveThroughControls(points, Line{course.points.front(), course.points.back()}));
    course.textAlong = routing.plan.textAlong;
    return course;
}

Course detourCourse(Route route, Polyline elbow, const Attachment& start, const Attachment& end)
{
    Course course = elbowCourse(std::move(elbow), start, end);
    // A wider bend would cut the corner of the shape that the elbow goes round.
    constexpr double widestBend = 50;
    return route == Route::Curved ? courseAlong(Path::rounded(course.points, widestBend)) : course;
}

Course directCourse(const Routing& routing, const Attachment& start, const Attachment& end, Rank rank)
{
    const Polyline& waypoints = routing.waypoints;
    if (waypoints.empty())
        return courseBetween(routing.route, start, end, rank);
    Polyline points{start.facing(waypoints.front())};
    points.insert(points.end(), waypoints.begin(), waypoints.end());
    points.push_back(end.facing(waypoints.back()));
    return routing.route == Route::Curved ? courseAlong(Path::smooth(points)) : Course{std::move(points)};
}

Course elbowCourse(Polyline route, const Attachment& start, const Attachment& end)
{
    const Point first = start.arriving(route[1], route.front());
    route.back() = end.arriving(route[route.size() - 2], route.back());
    route.front() = first;
    return {std::move(route)};
}

} // namespace nearside
