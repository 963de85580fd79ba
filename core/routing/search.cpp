#include "core/routing/search.h"

#include "core/routing/direct.h"
#include "core/routing/grid.h"

#include <queue>

#include <cstdint>
#include <utility>

namespace nearside::routing {
namespace {

constexpr float closed = std::numeric_limits<float>::infinity();

/// The doors, each moved to its gate.
std::vector<Door> gatesOf(const Stop& stop, const Rect& zone)
{
    std::vector<Door> gates;
    for (const Door& door : stop.doors) {
        const Point gate = door.gate(zone);
        gates.push_back({gate, door.heading, door.cost + blockDistance(door.point, gate)});
    }
    return gates;
}

/// The closer a route passes to a box the more it costs, but it does so rather than take a long way round.
void weighSurroundings(Grid& grid, const Obstacle& obstacle)
{
    grid.weigh(obstacle.box.grown(margin), 1.05F);
    grid.weigh(obstacle.zone, 1.4F);
    grid.weigh(obstacle.box.grown(margin / 2), 2.5F);
    grid.weigh(obstacle.box.grown(margin / 5), 8);
    grid.weigh(obstacle.box.grown(1).intersected(obstacle.zone), closed);
}

/// A* over the grid. A state is a node and the heading in which the route reached it.
class Search {
public:
    Search(const Grid& grid, std::span<const Door> starts, std::span<const Door> goals)
        : grid_(grid), goals_(goals), visits_(grid.size() * headings.size())
    {
        for (const Door& start : starts)
            reach(grid.nodeAt(start.point), std::ranges::find(headings, start.heading) - headings.begin(), start.cost,
                  none);
    }

    /// The gates that the best route joins, and the nodes between them.
    struct Result {
        Vector firstHeading;
        const Door* goal = nullptr;
        Polyline points;
    };

    std::optional<Result> run()
    {
        while (!open_.empty() && open_.top().first < bestCost_) {
            const State state = open_.top().second;
            open_.pop();
            if (!std::exchange(visits_[state].done, true))
                expand(state);
        }
        if (!bestGoal_)
            return std::nullopt;
        Result result{.goal = bestGoal_};
        for (State state = bestState_; state != none; state = visits_[state].previous) {
            result.points.push_back(grid_.pointOf(state / headings.size()));
            result.firstHeading = headings[state % headings.size()];
        }
        std::ranges::reverse(result.points);
        return result;
    }

private:
    using State = std::uint32_t;
    static constexpr State none = std::numeric_limits<State>::max();

    struct Visit {
        double cost = std::numeric_limits<double>::infinity();
        State previous = none;
        bool done = false;
    };

    /// Never more than the rest of the route costs.
    [[nodiscard]] double estimateFrom(Point point, Vector heading) const
    {
        double least = std::numeric_limits<double>::infinity();
        for (const Door& goal : goals_) {
            const Vector ahead = goal.point - point;
            const bool straightOn = heading == -goal.heading && ahead.cross(heading) == 0 && ahead.dot(heading) >= 0;
            const int bends = straightOn ? 0 : heading.dot(goal.heading) == 0 ? 1 : 2;
            least = std::min(least, goal.cost + blockDistance(point, goal.point) + bends * bendCost);
        }
        return least;
    }

    void reach(Grid::Node node, std::size_t heading, double cost, State previous)
    {
        const auto state = static_cast<State>(node * headings.size() + heading);
        if (Visit& visit = visits_[state]; !visit.done && cost < visit.cost) {
            visit = {cost, previous};
            open_.emplace(cost + estimateFrom(grid_.pointOf(node), headings[heading]), state);
        }
    }

    void expand(State state)
    {
        const Grid::Node node = state / headings.size();
        const Vector heading = headings[state % headings.size()];
        const auto costOfTurning = [&](Vector next) { return visits_[state].cost + (next == heading ? 0 : bendCost); };
        const Point point = grid_.pointOf(node);
        for (const Door& goal : goals_) {
            const double cost = costOfTurning(-goal.heading) + goal.cost;
            if (goal.point == point && goal.heading != heading && cost < bestCost_) {
                bestCost_ = cost;
                bestState_ = state;
                bestGoal_ = &goal;
            }
        }
        for (std::size_t next = 0; next < headings.size(); ++next)
            if (headings[next] != -heading)
                if (const auto step = grid_.step(node, headings[next]))
                    reach(step->to, next, costOfTurning(headings[next]) + step->cost, state);
    }

    const Grid& grid_;
    std::span<const Door> goals_;
    std::vector<Visit> visits_;
    std::priority_queue<std::pair<double, State>, std::vector<std::pair<double, State>>, std::greater<>> open_;
    double bestCost_ = std::numeric_limits<double>::infinity();
    State bestState_ = none;
    const Door* bestGoal_ = nullptr;
};

/// Moves the crosspiece of each Z to the middle of the channel that it runs in.
void centreInChannels(Polyline& route, std::span<const Obstacle> obstacles)
{
    for (std::size_t i = 1; i + 2 < route.size(); ++i) {
        const Vector heading = headingOf(route[i - 1], route[i]);
        if (heading != headingOf(route[i + 1], route[i + 2]))
            continue;
        const Axis axis = axisOf(heading);
        const double now = coordinate(route[i], axis);
        const Extent span = extentOf(Rect::between(route[i], route[i + 1]), across(axis));
        Extent channel = extentOf(Rect::between(route[i - 1], route[i + 2]), axis);
        for (const Obstacle& obstacle : obstacles) {
            if (extentOf(obstacle.zone, across(axis)).sharedWith(span).length() <= 0)
                continue;
            const Extent wall = extentOf(obstacle.box, axis);
            if (wall.high <= now)
                channel.low = std::max(channel.low, wall.high);
            else if (wall.low >= now)
                channel.high = std::min(channel.high, wall.low);
        }
        route[i] = withCoordinate(route[i], axis, channel.middle());
        route[i + 1] = withCoordinate(route[i + 1], axis, channel.middle());
    }
}

} // namespace

std::optional<Polyline> searchRoute(const Stop& from, const Stop& to, std::span<const Rect> others)
{
    std::vector<Rect> boxes{from.box.empty() ? from.bounds : from.box, to.box.empty() ? to.bounds : to.box};
    boxes.insert(boxes.end(), others.begin(), others.end());
    std::vector<Obstacle> obstacles = obstaclesOf(boxes);
    std::vector<Point> crossings;
    for (const Obstacle& obstacle : obstacles)
        crossings.insert(crossings.end(), {obstacle.zone.topLeft(), obstacle.zone.bottomRight()});

    std::array<std::vector<Door>, 2> gates;
    for (const std::size_t end : {0, 1}) {
        const Stop& stop = end == 0 ? from : to;
        const Rect roomy = boxes[end].grown(margin);
        crossings.insert(crossings.end(), {roomy.topLeft(), roomy.bottomRight()});
        if (stop.box.empty())
            obstacles[end] = Obstacle(Rect{});
        gates[end] = gatesOf(stop, obstacles[end].zone);
        for (const Door& gate : gates[end])
            crossings.push_back(gate.point);
    }

    Grid grid(crossings);
    for (const Obstacle& obstacle : obstacles)
        weighSurroundings(grid, obstacle);
    grid.weigh(obstacles[0].zone, closed);
    grid.weigh(obstacles[1].zone, closed);

    auto found = Search(grid, gates[0], gates[1]).run();
    if (!found)
        return std::nullopt;
    Polyline& route = found->points;
    const auto firstGate = std::ranges::find_if(
        gates[0], [&](const Door& gate) { return gate.point == route.front() && gate.heading == found->firstHeading; });
    route.insert(route.begin(), from.doors[firstGate - gates[0].begin()].point);
    route.push_back(to.doors[found->goal - gates[1].data()].point);
    keepCorners(route);
    centreInChannels(route, obstacles);
    return std::move(route);
}

} // namespace nearside::routing
