#include "core/edit/cutting_edges.h"

#include "core/geometry/contour_parts.h"
#include "core/scene/contours.h"

#include <unordered_set>

namespace nearside {

CuttingEdges::CuttingEdges(const Scene& scene, Slot slot, const Contour& contour)
    : scene_(scene), slot_(slot), closed_(contour.closed), own_(contour.segments)
{}

std::optional<Point> CuttingEdges::firstOn(const Segment& way, double from, std::size_t side)
{
    std::optional<Point> first;
    double limit = 1;
    const auto consider = [&](const std::vector<Point>& points) {
        for (const Point point : points) {
            if (const double t = way.nearest(point).t; t >= from && t <= limit) {
                limit = t;
                first = point;
            }
        }
    };
    consider(meetingsWithOwnSides(way, side));

    // Steps grow while they turn up little, so an empty stretch takes few, and none takes in a whole crowded drawing.
    constexpr double firstStep = 4;
    constexpr std::size_t few = 32;
    std::unordered_set<Slot> seen{slot_};
    double step = firstStep / way.length();
    for (double reached = from; reached < limit;) {
        const double next = std::min(reached + step, limit);
        const std::size_t known = seen.size();
        const std::vector<Slot> found = scene_.unsortedIn(way.part(reached, next).bounds().grown(touching));
        for (const Slot other : found)
            if (seen.insert(other).second)
                consider(meetingsWith(other, way));
        if (seen.size() - known <= std::max(few, found.size() / 4))
            step *= 2;
        reached = next;
    }
    return first;
}

std::vector<Point> CuttingEdges::meetingsWith(Slot other, const Segment& way)
{
    if (const auto* line = scene_[other].as<LineBody>(); line && line->isSegment())
        return meetingsOf(way, {line->ends});
    if (scene_[other].as<DimensionBody>())
        return {};
    if (!others_.contains(other))
        others_.emplace(other, segmentsOf(scene_, other));
    const SegmentTree& edges = others_.at(other);
    std::vector<Point> points;
    edges.forEach(way.bounds().grown(touching), [&](std::size_t edge) {
        std::ranges::copy(meetingsOf(way, edges[edge]), std::back_inserter(points));
    });
    return points;
}

std::vector<Point> CuttingEdges::meetingsWithOwnSides(const Segment& way, std::size_t side) const
{
    const auto leadsTo = [&](std::size_t before, std::size_t after, Point point) {
        const std::size_t next = closed_ ? (before + 1) % own_.size() : before + 1;
        return next == after && point.near(own_[before].end(), 100 * touching);
    };
    std::vector<Point> points;
    own_.forEach(way.bounds().grown(touching), [&](std::size_t other) {
        if (other != side)
            std::ranges::copy_if(meetingsOf(way, own_[other]), std::back_inserter(points),
                                 [&](Point at) { return !leadsTo(side, other, at) && !leadsTo(other, side, at); });
    });
    return points;
}

} // namespace nearside
