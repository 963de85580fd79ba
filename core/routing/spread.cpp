#include "core/routing/spread.h"

#include "core/routing/bundle.h"

namespace nearside::routing {
namespace {

void appendRuns(std::vector<Run>& runs, const RawRoute& route)
{
    for (Run run{&route}; run.index + 1 < route.points.size(); ++run.index)
        if (run.from() != run.to())
            runs.push_back(run);
}

/// The area that a run may come to lie in. It grows by as much as the runs at its ends shift.
Rect surroundingsOf(const Run& run)
{
    const Vector along = headingOf(run.from(), run.to()) * spreadReach;
    return Rect::between(run.from() - along * (run.isFirst() ? 0 : 1) - along.perpendicular(),
                         run.to() + along * (run.isLast() ? 0 : 1) + along.perpendicular());
}

/// Scales the shift down towards a close shape, so that the lanes in a narrow gap narrow together.
double keptOff(const Run& run, double shift, std::span<const Rect> obstacles)
{
    const Extent span = extentOf(surroundingsOf(run), run.axis());
    double scale = 1;
    for (const Rect& box : obstacles) {
        const Extent wall = extentOf(box, across(run.axis()));
        const double distance = shift > 0 ? wall.low - run.position() : run.position() - wall.high;
        if (distance >= 0 && extentOf(box, run.axis()).sharedWith(span).length() > 0)
            scale = std::min(scale, distance / (spreadReach + 1));
    }
    return shift * scale;
}

} // namespace
} // namespace nearside::routing

nearside::Polyline nearside::spreadRoute(const RawRoute& route, std::span<const RawRoute> neighbours,
                                         const std::function<std::vector<Rect>(const Rect& area)>& obstaclesIn)
{
    using namespace routing;
    Polyline points(route.points.begin(), route.points.end());
    if (neighbours.empty())
        return points;
    std::vector<Run> runs;
    appendRuns(runs, route);
    const std::size_t ownCount = runs.size();
    for (const RawRoute& neighbour : neighbours)
        appendRuns(runs, neighbour);

    for (std::size_t i = 0; i < ownCount; ++i) {
        const Run& run = runs[i];
        if (!needsLane(run, runs))
            continue;
        std::vector<Run> others = runs;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
        double shift = Bundle(run, std::move(others)).shift();
        if (shift != 0 && obstaclesIn)
            shift = keptOff(run, shift, obstaclesIn(surroundingsOf(run)));
        for (const std::size_t corner : {run.index, run.index + 1})
            points[corner] = withCoordinate(points[corner], across(run.axis()), run.position() + shift);
    }
    return points;
}
