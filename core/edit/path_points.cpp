#include "core/edit/path_points.h"

#include "core/document/coordinates.h"
#include "core/edit/plans.h"

namespace nearside {
namespace {

/// Where among `points` a new one belongs, if they lie in order along `track`.
std::size_t insertionIndex(std::span<const Point> points, const Polyline& track, Point point)
{
    const double along = nearestStation(track, point).fraction;
    return std::ranges::count_if(points, [&](Point each) { return nearestStation(track, each).fraction <= along; });
}

bool hasArcs(const Element& element)
{
    return element.as<PathBody>() && !element.as<PathBody>()->sweeps.empty();
}

} // namespace

bool hasPoints(const Element& element)
{
    return element.kind() == Kind::Line || element.kind() == Kind::Path;
}

Polyline& pointsOf(Element& element)
{
    dropPlan(element);
    return element.kind() == Kind::Line ? element.edit<LineBody>().routing.edit().waypoints
                                        : element.edit<PathBody>().points;
}

void insertPoint(Element& element, std::size_t index, Point point)
{
    if (hasArcs(element)) {
        auto& path = element.edit<PathBody>();
        const Segment side = path.contour().segments[index - 1];
        const double t = side.nearest(point).t;
        path.sweeps[index - 1] = tidied(side.sweep * t);
        path.sweeps.insert(path.sweeps.begin() + static_cast<std::ptrdiff_t>(index), tidied(side.sweep * (1 - t)));
    }
    Polyline& points = pointsOf(element);
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(index), point);
}

Element withPointAdded(const Scene& scene, Slot slot, Point point)
{
    Element element = withWaypointsForPlan(scene, slot);
    if (hasArcs(element)) {
        const Contour contour = element.as<PathBody>()->contour();
        const std::size_t index = contour.nearestSegment(point);
        const Segment& side = contour.segments[index];
        insertPoint(element, index + 1, tidied(side.pointAt(side.nearest(point).t)));
    } else {
        const Polyline track = scene.outline(slot).flattened().front();
        insertPoint(element, insertionIndex(pointsOf(element), track, point), nearestStation(track, point).point);
    }
    return element;
}

void removePoint(Element& element, std::size_t index)
{
    const auto* path = element.as<PathBody>();
    if (path && path->points.size() <= (path->closed ? 3U : 2U))
        return;
    if (hasArcs(element)) {
        auto& sweeps = element.edit<PathBody>().sweeps;
        const bool isInner = element.as<PathBody>()->closed || (index > 0 && index < sweeps.size());
        if (isInner)
            sweeps[(index + sweeps.size() - 1) % sweeps.size()] = 0;
        sweeps.erase(sweeps.begin() + static_cast<std::ptrdiff_t>(std::min(index, sweeps.size() - 1)));
    }
    Polyline& points = pointsOf(element);
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(index));
    if (element.as<PathBody>())
        element.edit<PathBody>().normalise();
}

} // namespace nearside
