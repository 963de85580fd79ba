#include "core/edit/plans.h"

#include "core/base/number.h"
#include "core/scene/track.h"

#include <set>

namespace nearside {
namespace {

/// How far a curve through waypoints may stray from the planned one.
constexpr double curveLeeway = 1.5;
constexpr std::size_t mostCurvePoints = 40;

bool hasPlan(const Element& element)
{
    const auto* line = element.as<LineBody>();
    return line && line->routing.allocated() && !line->routing->plan.empty();
}

/// Adds the point that is missed by most, until the smooth curve through them follows `curve`. With its ends.
Polyline fewPointsOn(const Polyline& curve)
{
    constexpr int samples = 160;
    const Track track(curve);
    const auto sample = [&](int index) { return track.at(1.0 * index / samples).point; };
    std::set<int> taken{0, samples};
    while (true) {
        Polyline points;
        std::ranges::transform(taken, std::back_inserter(points), sample);
        const Track smooth(Path::smooth(points).flattened().front());
        std::pair<double, int> worst;
        for (int index = 1; index < samples; ++index)
            worst = std::max(worst, {smooth.nearest(sample(index)).point.distanceTo(sample(index)), index});
        if (worst.first <= curveLeeway || taken.size() >= mostCurvePoints || !taken.insert(worst.second).second)
            return points;
    }
}

bool slants(const Polyline& points)
{
    return std::ranges::adjacent_find(points, [](Point a, Point b) {
               return std::min(std::abs(a.x - b.x), std::abs(a.y - b.y)) > 0.5;
           }) != points.end();
}

} // namespace

bool isLaidOut(const Element& element)
{
    return hasPlan(element) && element.as<LineBody>()->routing->waypoints.empty();
}

Polyline waypointsAsDrawn(const Scene& scene, Slot line)
{
    if (!isLaidOut(scene[line]))
        return scene[line].as<LineBody>()->routing->waypoints;
    const Course course = scene.course(line);
    const Polyline points = course.curve.empty() ? simplified(course.points, 0.01) : fewPointsOn(course.points);
    Polyline waypoints;
    for (std::size_t i = 1; i + 1 < points.size(); ++i)
        waypoints.push_back({roundToDecimals(points[i].x, 2), roundToDecimals(points[i].y, 2)});
    return waypoints;
}

Element withWaypointsForPlan(const Scene& scene, Slot slot)
{
    Element element = scene[slot];
    if (hasPlan(element))
        element.edit<LineBody>().routing.edit().waypoints = waypointsAsDrawn(scene, slot);
    dropPlan(element);
    return element;
}

void dropPlan(Element& element)
{
    if (hasPlan(element))
        element.edit<LineBody>().routing.edit().plan = {};
}

bool outdatesPlan(const Edit<Element>& edit)
{
    if (!edit.after || !hasPlan(*edit.after))
        return false;
    const Routing& after = *edit.after->as<LineBody>()->routing;
    if (!after.waypoints.empty() || !after.glue.front() || !after.glue.back() ||
        (after.route == Route::Elbow && slants(after.plan.points)))
        return true;
    const auto* before = edit.before ? edit.before->as<LineBody>() : nullptr;
    return before && before->routing->plan == after.plan &&
           (before->routing->route != after.route || before->routing->glue != after.glue);
}

} // namespace nearside
