#include "core/scene/snap_search.h"

#include "core/document/coordinates.h"
#include "core/document/references.h"
#include "core/figure/outline.h"
#include "core/scene/contours.h"

namespace nearside {

std::vector<Segment> SnapSearch::edgesWithTrueAngles() const
{
    std::vector<Segment> segments;
    for (const Edge& edge : edges_)
        if (edge.owner->kind() != Kind::Solid)
            segments.push_back(edge.segment);
    return segments;
}

void SnapSearch::offer(SnapKind kind, Point place, std::optional<Glue> glue)
{
    const auto rank = [&](SnapKind of, Point at) { return std::pair(of, at.distanceTo(point_)); };
    // Of two offers of one place the first stays, whatever rounding says: a named point comes before its lines.
    if (kind == best_.kind && place.near(best_.point, touching))
        return;
    if (place.near(point_, options_.radius) && rank(kind, place) < rank(best_.kind, best_.point) &&
        (!options_.held || options_.held->distanceTo(place) <= touching))
        best_ = {place, kind, std::move(glue)};
}

void SnapSearch::offerFramed(Slot slot, bool onEdgeOrLabel)
{
    const Element& element = scene_[slot];
    for (const Point port : portsOf(element))
        offer(SnapKind::Port, element.frame()->at(port), Glue{element.id, Glue::Port{port}});
    if (options_.intoShapes) {
        if (onEdgeOrLabel || (!isContainer(element) && !isUnderALine(element)))
            offer(SnapKind::Shape, point_, Glue{element.id});
        return;
    }
    if (const std::optional<Contour> contour = contourOf(element))
        for (const Segment& side : contour->segments)
            for (const Point corner : side.chord.points())
                if (side.isStraight() && corner.near(point_, options_.radius))
                    offer(SnapKind::Endpoint, corner, glueOnOutline(element, corner));
    noteEdgesOf(slot);
}

void SnapSearch::offerCrossings()
{
    for (std::size_t i = 0; i < edges_.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            if (edges_[i].owner != edges_[j].owner)
                for (const Point crossing : edges_[i].segment.crossings(edges_[j].segment))
                    offerCrossing(tidied(crossing));
}

/// Diagonals often cross at their midpoints, and an end that is dropped there should follow them.
void SnapSearch::offerCrossing(Point place)
{
    const bool atMidpoint = best_.kind <= SnapKind::Midpoint && best_.point.near(place, touching);
    offer(SnapKind::Intersection, atMidpoint ? best_.point : place, atMidpoint ? best_.glue : std::nullopt);
}

void SnapSearch::noteEdge(Edge edge)
{
    constexpr std::size_t mostEdges = 64; // Every pair of them is tried.
    if (edges_.size() < mostEdges && edge.segment.near(point_, options_.radius))
        edges_.push_back(std::move(edge));
}

void SnapSearch::noteEdgesOf(Slot slot)
{
    const auto glueAt = [&scene = scene_, slot](Point point) {
        return glueOnOutline(scene[slot], point, scene.resolved(slot));
    };
    for (const Segment& segment : segmentsOf(scene_, slot))
        noteEdge({segment, &scene_[slot], glueAt});
}

bool SnapSearch::isUnderALine(const Element& shape) const
{
    return std::ranges::any_of(lines_, [&](const Element* line) { return !refersTo(*line, shape.id); });
}

} // namespace nearside
