#include "core/scene/snap_search.h"

#include "core/base/number.h"
#include "core/document/references.h"
#include "core/figure/outline.h"

namespace nearside {

void SnapSearch::offer(SnapKind kind, Point place, std::optional<Glue> glue)
{
    const auto rank = [&](SnapKind of, Point at) { return std::pair(of, at.distanceTo(point_)); };
    if (place.near(point_, options_.radius) && rank(kind, place) < rank(best_.kind, best_.point))
        best_ = {place, kind, std::move(glue)};
}

void SnapSearch::offerAnywhereAlong(const Polyline& track, const Element& owner)
{
    const double fraction = roundToDecimals(nearestStation(track, point_).fraction, fractionDecimals);
    offer(SnapKind::OnLine, stationAt(track, fraction).point, Glue{owner.id, Glue::Along{fraction}});
    noteSegments(track, owner);
}

void SnapSearch::offerFramed(const Element& element, bool onEdgeOrLabel)
{
    const Frame& frame = *element.frame();
    for (const Point port : portsOf(element))
        offer(SnapKind::Port, frame.at(port), Glue{element.id, Glue::Port{port}});
    if (options_.intoShapes) {
        if (onEdgeOrLabel || (!isContainer(element) && !isUnderALine(element)))
            offer(SnapKind::Shape, point_, Glue{element.id});
        return;
    }
    if (isFreeText(element))
        return;
    for (const Polyline& figure : outlineOf(element).flattened()) {
        const Point exact = frame.fractionOf(nearestStation(figure, point_).point);
        const Point port{roundToDecimals(exact.x, fractionDecimals), roundToDecimals(exact.y, fractionDecimals)};
        offer(SnapKind::OnLine, frame.at(port), Glue{element.id, Glue::Port{port}});
        noteSegments(figure, element);
    }
}

void SnapSearch::noteSegments(std::span<const Point> polyline, const Element& owner)
{
    constexpr std::size_t mostSegments = 64; // Every pair of them is tried.
    for (std::size_t i = 1; i < polyline.size() && segments_.size() < mostSegments; ++i)
        if (const Line line{polyline[i - 1], polyline[i]}; line.near(point_, options_.radius))
            segments_.push_back({line, &owner});
}

void SnapSearch::offerCrossings()
{
    for (std::size_t i = 0; i < segments_.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            if (const auto t = segments_[i].line.crossing(segments_[j].line);
                t && segments_[i].owner != segments_[j].owner)
                offerCrossing(segments_[i].line.pointAt(*t));
}

/// Diagonals often cross at their midpoints, and an end that is dropped there should follow them.
void SnapSearch::offerCrossing(Point place)
{
    const bool atMidpoint = best_.kind <= SnapKind::Midpoint && best_.point.near(place, 1e-6);
    offer(SnapKind::Intersection, atMidpoint ? best_.point : place, atMidpoint ? best_.glue : std::nullopt);
}

bool SnapSearch::isUnderALine(const Element& shape) const
{
    return std::ranges::any_of(lines_, [&](const Element* line) { return !refersTo(*line, shape.id); });
}

} // namespace nearside
