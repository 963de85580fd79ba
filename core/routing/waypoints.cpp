#include "core/routing/waypoints.h"

#include "core/routing/direct.h"

#include <ranges>

namespace nearside::routing {
namespace {

/// Stops this close to being in line were meant to be, as other editors round their coordinates.
constexpr double inLineTolerance = 1;

/// Brings each waypoint exactly in line with the point before it, where it nearly is.
void straighten(std::optional<Point> previous, std::ranges::range auto&& waypoints)
{
    for (Point& waypoint : waypoints) {
        for (const Axis axis : bothAxes)
            if (previous && std::abs(coordinate(waypoint, axis) - coordinate(*previous, axis)) <= inLineTolerance)
                waypoint = withCoordinate(waypoint, axis, coordinate(*previous, axis));
        previous = waypoint;
    }
}

bool areInLine(Point a, Point b)
{
    return a.x == b.x || a.y == b.y;
}

/// The place on the terminal from which a straight segment reaches the waypoint, without crossing the box.
std::optional<Point> footOf(const Terminal& terminal, Point waypoint)
{
    const Rect& box = terminal.box;
    const Rect core = box.grown(-inLineTolerance);
    if (terminal.point) {
        const bool crosses = !core.empty() && !core.contains(*terminal.point) && !core.contains(waypoint) &&
                             enters(*terminal.point, waypoint, core);
        return areInLine(*terminal.point, waypoint) && !crosses ? terminal.point : std::nullopt;
    }
    const Point foot{std::clamp(waypoint.x, box.left, box.right), std::clamp(waypoint.y, box.top, box.bottom)};
    return areInLine(foot, waypoint) && !core.contains(waypoint) ? std::optional(foot) : std::nullopt;
}

/// A waypoint that the route leaves, having reached it along `heading`, which is zero at the start.
Stop leaving(Point waypoint, Vector heading)
{
    Stop stop{.bounds = Rect::around(waypoint, 0)};
    for (const Vector way : headings)
        if (way != -heading)
            stop.doors.push_back({waypoint, way, way == heading ? 0 : bendCost / 2});
    return stop;
}

/// A waypoint that the route reaches, best from a side that it need not turn back to on its way to `next`.
Stop reaching(Point waypoint, Point next)
{
    Stop stop{.bounds = Rect::around(waypoint, 0)};
    for (const Vector way : headings) {
        const bool turnsBack = (next - waypoint).dot(way) > 0;
        if (!turnsBack || !areInLine(waypoint, next))
            stop.doors.push_back({waypoint, way, turnsBack ? bendCost / 2 : 0});
    }
    return stop;
}

} // namespace

std::span<const Point> waypointsOutsideEnds(const ElbowRequest& request)
{
    const auto covers = [](const Terminal& terminal, const Terminal& other, Point waypoint) {
        const Rect core = terminal.box.grown(-inLineTolerance);
        return !terminal.point && core.contains(waypoint) && !core.contains(other.point.value_or(other.box.topLeft()));
    };
    std::span<const Point> waypoints = request.waypoints;
    while (!waypoints.empty() && covers(request.start, request.end, waypoints.front()))
        waypoints = waypoints.subspan(1);
    while (!waypoints.empty() && covers(request.end, request.start, waypoints.back()))
        waypoints = waypoints.first(waypoints.size() - 1);
    return waypoints;
}

Polyline routeThrough(const Terminal& start, std::span<const Point> waypoints, const Terminal& end,
                      const LegRouter& routeLeg)
{
    Polyline points(waypoints.begin(), waypoints.end());
    straighten(start.point, points);
    straighten(end.point, points | std::views::reverse);

    const std::optional<Point> firstFoot = footOf(start, points.front());
    const std::optional<Point> lastFoot = footOf(end, points.back());
    if (lastFoot)
        points.push_back(*lastFoot);
    const auto arrivalAt = [&](std::size_t index) {
        return reaching(points[index],
                        index + 1 < points.size() ? points[index + 1] : end.point.value_or(end.box.centre()));
    };

    Polyline route = firstFoot ? Polyline{*firstFoot, points.front()}
                               : routeLeg(stopAt(start, Role::Leaving, {.point = points.front()}), arrivalAt(0));
    const auto continueTo = [&](const Stop& stop) {
        const Polyline leg = routeLeg(leaving(route.back(), headingOf(route[route.size() - 2], route.back())), stop);
        route.insert(route.end(), leg.begin() + 1, leg.end());
    };
    for (std::size_t index = 1; index < points.size(); ++index) {
        if (!areInLine(route.back(), points[index]))
            continueTo(arrivalAt(index));
        else if (route.back() != points[index])
            route.push_back(points[index]);
    }
    if (!lastFoot)
        continueTo(stopAt(end, Role::Arriving, {.point = points.back()}));
    keepCorners(route);
    return route;
}

} // namespace nearside::routing
