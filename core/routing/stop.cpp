#include "core/routing/stop.h"

namespace nearside::routing {
namespace {

/// How far from a corner a straight route may meet a flat side.
constexpr double cornerClearance = 10;
/// How far a route may miss the middle of any other side, rather than make a jog too small to read.
constexpr double middleSlack = 2;
/// Keeps routes that bend anyway in the middle of their sides.
constexpr double offMiddleCost = 8;
/// Of each other line on a side. It takes a crowd to be worth a bend.
constexpr double loadCost = 16;

/// Decides between routes of one length and as many bends, in the order of `headings`. Diagrams flow down and to the
/// right, so a branch leaves by a side and comes in at the top, and a way back comes in at a side, best the left.
constexpr std::array<double, 4> leavingCosts{0, 1, 0.5, 3};
constexpr std::array<double, 4> arrivingCosts{2, 6, 1, 0};

Rect boundsOf(const Terminal& terminal)
{
    return terminal.point ? Rect::around(*terminal.point, 0) : terminal.box;
}

/// Where along `axis` a straight route may meet the terminal.
Extent reachOf(const Terminal& terminal, Axis axis)
{
    const Extent side = extentOf(boundsOf(terminal), axis);
    const double half = side.length() / 2;
    const double reach = terminal.flatSides ? std::max(half - cornerClearance, half / 2) : std::min(half, middleSlack);
    return {side.middle() - reach, side.middle() + reach};
}

/// The coordinate along `axis` of a straight route between the two, if there is one.
std::optional<double> straightLineBetween(const Terminal& a, const Terminal& b, Axis axis)
{
    const Extent shared = reachOf(a, axis).sharedWith(reachOf(b, axis));
    if (shared.length() < 0)
        return std::nullopt;
    for (const Terminal* pointed : {&a, &b}) {
        const double middle = coordinate(boundsOf(*pointed).centre(), axis);
        if (!pointed->flatSides && shared.contains(middle))
            return middle;
    }
    return shared.middle();
}

/// Negative for a point beyond that side.
double depthBehind(const Rect& box, Vector heading, Point point)
{
    return (sideOf(box, heading) - coordinate(point, axisOf(heading))) * (heading.x + heading.y);
}

bool isNearestSide(const Rect& box, Vector heading, Point port)
{
    constexpr double tie = 0.5;
    return std::ranges::none_of(
        headings, [&](Vector rival) { return depthBehind(box, rival, port) + tie < depthBehind(box, heading, port); });
}

/// True if `other` lies within the terminal's box, so that the route meets the box from inside.
bool holds(const Terminal& terminal, const Terminal& other)
{
    if (other.box.empty())
        return terminal.box.grown(-1).encloses(boundsOf(other));
    return terminal.box != other.box && terminal.box.encloses(other.box);
}

/// What the route goes round at the terminal. At a line that is a point, so that the route comes from a distance.
Rect roundedAt(const Terminal& terminal, const Terminal& other)
{
    if (terminal.line != Vector{})
        return boundsOf(terminal);
    const Rect whole = terminal.box.united(terminal.beside);
    return whole.intersects(other.box.united(boundsOf(other))) && terminal.box != other.box ? terminal.box : whole;
}

bool meetsSquarely(Vector heading, Vector line)
{
    return line == Vector{} || axisOf(heading) == (std::abs(line.x) >= std::abs(line.y) ? Axis::Y : Axis::X);
}

} // namespace

Point Door::gate(const Rect& zone) const
{
    return zone.contains(point) ? withCoordinate(point, axisOf(heading), sideOf(zone, heading)) : point;
}

Stop stopAt(const Terminal& terminal, Role role, const Terminal& other)
{
    const Rect& box = terminal.box;
    const bool inward = holds(terminal, other);
    Stop stop{.bounds = boundsOf(terminal), .box = inward ? Rect{} : roundedAt(terminal, other)};
    stop.doors.reserve(2 * headings.size());
    for (std::size_t side = 0; side < headings.size(); ++side) {
        const Vector outward = headings[side];
        const auto add = [&](Point point, double cost) {
            // Lengths count from the centre, or a wide box would always be left by its ends.
            cost += inward || box.empty() ? 0 : blockDistance(point, box.centre());
            cost += (role == Role::Leaving ? leavingCosts : arrivingCosts)[side] + terminal.loads[side] * loadCost;
            stop.doors.push_back({point, inward ? -outward : outward, cost});
        };
        if (terminal.point) {
            if (box.empty() ? meetsSquarely(outward, terminal.line) : isNearestSide(box, outward, *terminal.point))
                add(*terminal.point, 0);
            continue;
        }
        const Axis along = across(axisOf(outward));
        const Point middle = withCoordinate(box.centre(), axisOf(outward), sideOf(box, outward));
        // A loop does not come back to the port that it left by, unless the box has no other.
        if (other.point != middle || middle == box.centre())
            add(middle, 0);
        const auto line = role == Role::Leaving ? straightLineBetween(terminal, other, along)
                                                : straightLineBetween(other, terminal, along);
        if (line && *line != coordinate(middle, along) && box != other.box)
            add(withCoordinate(middle, along, *line), offMiddleCost);
    }
    return stop;
}

} // namespace nearside::routing
