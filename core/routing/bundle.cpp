#include "core/routing/bundle.h"

#include <tuple>

namespace nearside::routing {
namespace {

/// Between neighbouring lanes: the first that there is room for. The widest lets two arrowheads stand side by side.
constexpr std::array laneGaps{14.0, 12.0, 10.0, 8.0, 6.0, 4.0, 3.0, 2.0};
/// More than this could not be told apart anyway, and stay where they are.
constexpr std::size_t mostMembers = 32;
/// Of the segment at a route's end, which carries the arrowhead.
constexpr double shortestStub = 16;

/// A run stays on the sides that it ends on, and short of its own route's corners.
Extent roomOf(const Run& run)
{
    const double position = run.position();
    const Axis axis = across(run.axis());
    const std::span<const Point> points = run.route->points;
    Extent room{position - spreadReach, position + spreadReach};
    for (const std::size_t end : {0, 1}) {
        if (end == 0 ? run.isFirst() : run.isLast()) {
            const Extent side = extentOf(run.route->slideBoxes[end], axis);
            room = room.sharedWith({std::lerp(position, std::min(side.low, position), 0.75),
                                    std::lerp(position, std::max(side.high, position), 0.75)});
            continue;
        }
        const std::size_t corner = end == 0 ? run.index - 1 : run.index + 2;
        const double distance = coordinate(points[corner], axis) - position;
        const bool isStub = corner == 0 || corner + 1 == points.size();
        const double slack =
            isStub ? std::max(std::abs(distance) - shortestStub, std::abs(distance) / 4) : std::abs(distance) * 0.45;
        if (distance < 0)
            room.low = std::max(room.low, position - slack);
        else
            room.high = std::min(room.high, position + slack);
    }
    return room;
}

} // namespace

Bundle::Bundle(const Run& run, std::vector<Run> others) : own_(run)
{
    std::vector<Run> runs{run};
    for (std::size_t i = 0; i < runs.size() && runs.size() <= mostMembers; ++i) {
        const auto joining =
            std::ranges::partition(others, [&](const Run& other) { return !runSideBySide(runs[i], other); });
        runs.insert(runs.end(), joining.begin(), joining.end());
        others.erase(joining.begin(), joining.end());
    }
    if (runs.size() > 1 && runs.size() <= mostMembers)
        arrange(std::move(runs));
}

void Bundle::arrange(std::vector<Run> runs)
{
    std::ranges::sort(runs, {}, [](const Run& run) { return std::tuple(run.route->id, run.index); });
    const auto mustFollow = [](const Run& run, const Run& other) {
        return runSideBySide(other, run) && belongsBelow(other, run);
    };
    const std::vector<Run> all = runs;
    std::vector<std::ptrdiff_t> waitingFor;
    waitingFor.reserve(runs.size());
    for (const Run& run : runs)
        waitingFor.push_back(std::ranges::count_if(runs, [&](const Run& other) { return mustFollow(run, other); }));

    // A run is placed after those that it must follow. Such demands can form a cycle, in which no run is free to go
    // next, so take the run that waits for the fewest others.
    while (!runs.empty()) {
        const auto next = std::ranges::min_element(waitingFor) - waitingFor.begin();
        const double position = runs[next].position();
        Member member{runs[next], needsLane(runs[next], all) ? roomOf(runs[next]) : Extent{position, position}};
        runs.erase(runs.begin() + next);
        waitingFor.erase(waitingFor.begin() + next);
        for (std::size_t i = 0; i < runs.size(); ++i)
            waitingFor[i] -= mustFollow(runs[i], member.run) ? 1 : 0;
        for (std::size_t i = 0; i < members_.size(); ++i)
            if (runSideBySide(members_[i].run, member.run) && !(members_[i].run.isFixed() && member.run.isFixed()))
                member.below.push_back(i);
        members_.push_back(std::move(member));
    }
}

double Bundle::distanceNeeded(std::size_t lower, std::size_t upper, double gap) const
{
    const double now = members_[upper].run.position() - members_[lower].run.position();
    return now >= distinctGapBetween(members_[lower].run, members_[upper].run) ? std::min(now, gap) : gap;
}

std::vector<double> Bundle::pushedUp(std::vector<double> positions, double gap) const
{
    for (std::size_t upper = 0; upper < members_.size(); ++upper)
        for (const std::size_t lower : members_[upper].below)
            positions[upper] = std::max(positions[upper], positions[lower] + distanceNeeded(lower, upper, gap));
    return positions;
}

std::vector<double> Bundle::pushedDown(std::vector<double> positions, double gap) const
{
    for (std::size_t upper = members_.size(); upper-- > 0;)
        for (const std::size_t lower : members_[upper].below)
            positions[lower] = std::min(positions[lower], positions[upper] - distanceNeeded(lower, upper, gap));
    return positions;
}

double Bundle::shift() const
{
    if (members_.empty())
        return 0;
    std::vector<double> positions;
    std::vector<double> floors;
    std::vector<double> ceilings;
    std::size_t own = 0;
    for (const Member& member : members_) {
        if (member.run.route == own_.route && member.run.index == own_.index)
            own = positions.size();
        positions.push_back(member.run.position());
        floors.push_back(member.room.low);
        ceilings.push_back(member.room.high);
    }
    const auto fits = [&](double gap) {
        return std::ranges::equal(pushedUp(floors, gap), ceilings, std::less_equal{});
    };
    const auto widest = std::ranges::find_if(laneGaps, fits);
    const double gap = widest == laneGaps.end() ? distinctGap : *widest;
    // Pushing either way keeps every gap, and so does the mean of the two, which moves the bundle least.
    double lane = (pushedUp(positions, gap)[own] + pushedDown(positions, gap)[own]) / 2;
    if (widest != laneGaps.end())
        lane = std::min(std::max(lane, pushedUp(floors, gap)[own]), pushedDown(ceilings, gap)[own]);
    const double shift = std::clamp(lane, floors[own], ceilings[own]) - positions[own];
    return std::abs(shift) < 0.01 ? 0 : shift;
}

} // namespace nearside::routing
