#include "core/routing/direct.h"

#include "core/routing/obstacle.h"

namespace nearside::routing {
namespace {

/// A route whose corners may coincide with each other.
struct Sketch {
    std::array<Point, 4> points;
    int bends = 0;
};

/// Out along `axis`, across at `turn`, and along `axis` again.
std::array<Point, 4> turningAt(Point from, Point to, Axis axis, double turn)
{
    return {from, withCoordinate(from, axis, turn), withCoordinate(to, axis, turn), to};
}

/// The only shape of up to two bends that can join the doors: an L, a U, a Z or a straight line.
Sketch sketchBetween(const Door& out, Point outGate, const Door& in, Point inGate)
{
    const Axis axis = axisOf(out.heading);
    if (axisOf(in.heading) != axis)
        return {turningAt(out.point, in.point, axis, coordinate(in.point, axis)), 1};
    if (out.heading == in.heading) {
        const Point outermost = (inGate - outGate).dot(out.heading) > 0 ? inGate : outGate;
        return {turningAt(out.point, in.point, axis, coordinate(outermost, axis)), 2};
    }
    const bool inLine = coordinate(out.point, across(axis)) == coordinate(in.point, across(axis));
    const double midway = (coordinate(outGate, axis) + coordinate(inGate, axis)) / 2;
    return {turningAt(out.point, in.point, axis, midway), inLine ? 0 : 2};
}

/// True if a route that first turns at `corner` has left by the door, and is past its gate.
bool passesGate(const Door& door, Point gate, Point corner)
{
    return (corner - door.point).dot(door.heading) > 0 && (corner - gate).dot(door.heading) >= 0;
}

Rect zoneOf(const Stop& stop, const Stop& other)
{
    Obstacle obstacle(stop.box);
    if (!stop.box.empty())
        obstacle.makeRoomFor(other.box.empty() ? other.bounds : other.box);
    return obstacle.zone;
}

} // namespace

std::optional<Polyline> directRoute(const Stop& from, const Stop& to)
{
    const Rect fromZone = zoneOf(from, to);
    const Rect toZone = zoneOf(to, from);
    std::optional<Sketch> best;
    double bestCost = std::numeric_limits<double>::infinity();
    for (const Door& out : from.doors) {
        const Point outGate = out.gate(fromZone);
        for (const Door& in : to.doors) {
            if (out.cost + in.cost + blockDistance(out.point, in.point) >= bestCost)
                continue;
            const Point inGate = in.gate(toZone);
            const Sketch sketch = sketchBetween(out, outGate, in, inGate);
            const auto& [start, first, second, end] = sketch.points;
            const double cost = out.cost + in.cost + sketch.bends * bendCost + blockDistance(start, first) +
                                blockDistance(first, second) + blockDistance(second, end);
            const Point last = sketch.bends == 1 ? first : second;
            if (cost >= bestCost)
                continue;
            const bool fits = sketch.bends == 0 ? (end - start).dot(out.heading) > 0
                                                : passesGate(out, outGate, first) && passesGate(in, inGate, last) &&
                                                      (sketch.bends == 1 || first != last) &&
                                                      !enters(std::array{outGate, first, last, inGate}, fromZone) &&
                                                      !enters(std::array{outGate, first, last, inGate}, toZone);
            if (fits) {
                best = sketch;
                bestCost = cost;
            }
        }
    }
    if (!best)
        return std::nullopt;
    Polyline route(best->points.begin(), best->points.end());
    keepCorners(route);
    return route;
}

Polyline bluntRoute(const Stop& from, const Stop& to)
{
    const auto closestTo = [](const Stop& stop, Point point) {
        return std::ranges::min(stop.doors, {}, [&](const Door& door) { return blockDistance(door.point, point); });
    };
    const Door out = closestTo(from, to.bounds.centre());
    const Door in = closestTo(to, out.point);
    const Sketch sketch = sketchBetween(out, out.point, in, in.point);
    Polyline route(sketch.points.begin(), sketch.points.end());
    keepCorners(route);
    return route;
}

void keepCorners(Polyline& route)
{
    std::size_t last = 0;
    for (std::size_t i = 1; i < route.size(); ++i) {
        if (route[i] == route[last])
            continue;
        if (last == 0 || headingOf(route[last - 1], route[last]) != headingOf(route[last], route[i]))
            ++last;
        route[last] = route[i];
    }
    const Point end = route[last];
    route.resize(std::max<std::size_t>(last + 1, 2));
    route.back() = end;
}

} // namespace nearside::routing
