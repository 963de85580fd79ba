#include "core/geometry/contour_parts.h"

#include "core/geometry/frame.h"

namespace nearside {
namespace {

/// The ends of a longer arc are so near each other that they no longer fix its centre well.
constexpr double longestMergedSweep = 359;

void appendMerging(std::vector<Segment>& segments, const Segment& next)
{
    if (const auto both = segments.empty() ? std::nullopt : mergedSegment(segments.back(), next))
        segments.back() = *both;
    else
        segments.push_back(next);
}

} // namespace

ContourPoint startOf(const Contour& contour)
{
    return {0, contour.start()};
}

ContourPoint endOf(const Contour& contour)
{
    return {static_cast<double>(contour.segments.size()), contour.end()};
}

ContourPoint placeOn(const Contour& contour, std::size_t segment, Point point)
{
    const Segment& side = contour.segments[segment];
    const auto before = static_cast<double>(segment);
    if (point.near(side.start(), touching))
        return {before, side.start()};
    if (point.near(side.end(), touching))
        return {before + 1, side.end()};
    return {before + side.nearest(point).t, point};
}

Point nearestPointOn(const Contour& contour, Point point)
{
    const Segment& side = contour.segments[contour.nearestSegment(point)];
    return side.pointAt(side.nearest(point).t);
}

std::optional<Contour> partBetween(const Contour& contour, ContourPoint from, ContourPoint to)
{
    if (to.along <= from.along)
        return std::nullopt;
    Contour part;
    for (auto i = static_cast<std::size_t>(from.along); static_cast<double>(i) < to.along; ++i) {
        const double first = from.along - static_cast<double>(i);
        const double last = to.along - static_cast<double>(i);
        Segment side = contour.segments[i % contour.segments.size()];
        side.chord = {first >= 0 ? from.point : side.start(), last <= 1 ? to.point : side.end()};
        side.sweep *= std::min(last, 1.0) - std::max(first, 0.0);
        // The joint between a circle's halves is none that anyone drew.
        if (!side.isStraight())
            appendMerging(part.segments, side);
        else if (side.start() != side.end())
            part.segments.push_back(side);
    }
    return part.length() > touching ? std::optional(std::move(part)) : std::nullopt;
}

Segment withEnds(const Segment& segment, Point start, Point end)
{
    if (segment.isStraight() || start.near(end, touching))
        return {{start, end}};
    const double sense = segment.sweep < 0 ? -1 : 1;
    const Point centre = segment.centre();
    return {{start, end}, sense * normalDegrees(sense * turnBetween(start - centre, end - centre))};
}

std::optional<Segment> mergedSegment(const Segment& first, const Segment& second)
{
    const Segment both{{first.start(), second.end()}, first.sweep + second.sweep};
    const auto isOnIt = [&](Point point) { return both.near(point, touching); };
    if (first.isStraight() != second.isStraight() || first.sweep * second.sweep < 0 ||
        std::abs(both.sweep) > longestMergedSweep ||
        !std::ranges::all_of(std::array{first.end(), first.pointAt(0.5), second.pointAt(0.5)}, isOnIt))
        return std::nullopt;
    return both;
}

Contour merged(const Contour& contour)
{
    Contour result{.closed = contour.closed};
    std::vector<Segment>& sides = result.segments;
    for (const Segment& side : contour.segments)
        if (side.start() != side.end())
            appendMerging(sides, side);
    if (const auto both =
            contour.closed && sides.size() > 2 ? mergedSegment(sides.back(), sides.front()) : std::nullopt) {
        sides.front() = *both;
        sides.pop_back();
    }
    return sides.empty() ? contour : result;
}

std::optional<Locus> circleOf(const Contour& contour)
{
    if (!contour.closed || std::ranges::any_of(contour.segments, &Segment::isStraight))
        return std::nullopt;
    const Locus circle =
        std::ranges::max(contour.segments, {}, [](const Segment& arc) { return arc.chord.length(); }).locus();
    double sweep = 0;
    for (const Segment& arc : contour.segments) {
        if (circle.distanceTo(arc.start()) > touching || circle.distanceTo(arc.pointAt(0.5)) > touching)
            return std::nullopt;
        sweep += arc.sweep;
    }
    return std::abs(std::abs(sweep) - 360) < 1 ? std::optional(circle) : std::nullopt;
}

std::vector<Point> meetingsOf(const Segment& first, const Segment& second)
{
    std::vector<Point> points;
    const auto add = [&](Point point) {
        if (std::ranges::none_of(points, [&](Point known) { return known.near(point, touching); }))
            points.push_back(point);
    };
    for (const Point end : second.chord.points())
        if (first.near(end, touching))
            add(end);
    for (const Point end : first.chord.points())
        if (second.near(end, touching))
            add(end);
    // Lines that share a stretch are parallel but for rounding, which would put a crossing anywhere along it.
    const bool straight = first.isStraight() && second.isStraight();
    if (first.start() != first.end() && second.start() != second.end() && (!straight || points.empty()))
        std::ranges::for_each(first.crossings(second), add);
    return points;
}

std::optional<Locus> locusBeside(const Segment& segment, double distance)
{
    Locus locus = segment.locus();
    if (segment.isStraight()) {
        locus.point = locus.point + locus.direction.perpendicular() * distance;
        return locus;
    }
    locus.radius -= segment.sweep > 0 ? distance : -distance;
    return locus.radius > touching ? std::optional(locus) : std::nullopt;
}

std::optional<Point> crossingNearest(const Locus& first, const Locus& second, Point point)
{
    const std::vector<Point> crossings = first.crossings(second);
    if (crossings.empty())
        return std::nullopt;
    return std::ranges::min(crossings, {}, [&](Point crossing) { return crossing.distanceTo(point); });
}

} // namespace nearside
