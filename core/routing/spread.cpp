#include "core/routing/spread.h"

#include "core/routing/lane_order.h"

namespace nearside::routing {
namespace {

/// Between neighbouring lanes, where there is room: enough for two arrowheads side by side.
constexpr double laneGap = 14;

bool isFixed(const Run& run)
{
    const auto& [startBox, endBox] = run.route->slideBoxes;
    return run.route->pinned || (run.isFirst() && startBox.empty()) || (run.isLast() && endBox.empty());
}

/// The shift that a run would like, among those that it collides with.
double wantedShift(const Run& run, std::span<const Run> rivals)
{
    const auto rankOf = [&](const Run& ranked) {
        const auto isBelow = [&](const Run& other) {
            return other.route != ranked.route && belongsBelow(other, ranked);
        };
        return static_cast<double>(std::ranges::count_if(rivals, isBelow) + (isBelow(run) ? 1 : 0));
    };
    const auto last = static_cast<double>(rivals.size());
    double still = last / 2;
    const Run* fixed = nullptr;
    for (const Run& rival : rivals)
        if (isFixed(rival) &&
            (!fixed || std::pair(rival.route->id, rival.index) < std::pair(fixed->route->id, fixed->index)))
            fixed = &rival;
    if (fixed)
        still = rankOf(*fixed);
    return (rankOf(run) - still) * std::min(laneGap, spreadReach / std::max(still, last - still));
}

/// How far a run may shift each way: it stays on the sides that it ends on, and short of shapes and of its own corners.
Extent roomOf(const Run& run, std::span<const Rect> obstacles)
{
    const Axis axis = across(run.axis());
    const double position = run.position();
    Extent room{-spreadReach, spreadReach};
    const auto stopShortOf = [&](double wall, double share) {
        const double limit = (wall - position) * share;
        room = wall < position ? Extent{std::max(room.low, limit), room.high}
                               : Extent{room.low, std::min(room.high, limit)};
    };
    for (const std::size_t end : {0, 1}) {
        if (end == 0 ? run.isFirst() : run.isLast()) {
            const Extent side = extentOf(run.route->slideBoxes[end], axis);
            room =
                room.sharedWith({std::min(side.low - position, 0.0) * 0.8, std::max(side.high - position, 0.0) * 0.8});
        } else {
            stopShortOf(coordinate(run.route->points[end == 0 ? run.index - 1 : run.index + 2], axis), 0.48);
        }
    }
    // The run grows by as much as the runs at its ends shift.
    Extent span = run.extent();
    const bool forward = coordinate(run.from(), run.axis()) == span.low;
    span.low -= (forward ? run.isFirst() : run.isLast()) ? 0 : spreadReach;
    span.high += (forward ? run.isLast() : run.isFirst()) ? 0 : spreadReach;
    for (const Rect& box : obstacles) {
        const Extent wall = extentOf(box, axis);
        if (extentOf(box, run.axis()).sharedWith(span).length() > 0 && !wall.contains(position))
            stopShortOf(wall.high < position ? wall.high : wall.low, 0.7);
    }
    return room;
}

} // namespace
} // namespace nearside::routing

nearside::Polyline nearside::spreadRoute(const RawRoute& route, std::span<const RawRoute> neighbours,
                                         const std::function<std::vector<Rect>(const Rect& area)>& obstaclesIn)
{
    using namespace routing;
    Polyline points(route.points.begin(), route.points.end());
    std::optional<std::vector<Rect>> obstacles;
    std::vector<Run> rivals;
    for (Run run{&route}; run.index + 1 < points.size(); ++run.index) {
        if (isFixed(run) || run.from() == run.to())
            continue;
        rivals.clear();
        for (const RawRoute& neighbour : neighbours)
            for (Run other{&neighbour}; other.index + 1 < neighbour.points.size(); ++other.index)
                if (other.from() != other.to() && collide(run, other))
                    rivals.push_back(other);
        if (rivals.empty())
            continue;
        if (!obstacles)
            obstacles =
                obstaclesIn ? obstaclesIn(Rect::bounding(route.points).grown(spreadReach)) : std::vector<Rect>{};
        const Extent room = roomOf(run, *obstacles);
        const double position = run.position() + std::clamp(wantedShift(run, rivals), room.low, room.high);
        for (const std::size_t corner : {run.index, run.index + 1})
            points[corner] = withCoordinate(points[corner], across(run.axis()), position);
    }
    return points;
}
