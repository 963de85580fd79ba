#pragma once

#include "core/scene/contours.h"
#include "core/scene/snap_search.h"

namespace nearside::kinds {

/// A line's end is tied only to a named point. To any other construction it snaps, and stays loose.
inline void offerSnaps(SnapSearch& search, const ConstructionBody& /*construction*/, const Hit& hit)
{
    using plane::Sort;
    const Element& element = search.scene()[hit.slot];
    const plane::Value& value = std::get<Constructed>(search.scene().resolved(hit.slot)).value;
    if (const Point* point = value.as<Point>())
        search.offer(SnapKind::Endpoint, plane::toPage(*point), Glue{element.id});
    const bool hasEnds = plane::Sorts{Sort::Segment, Sort::Vector, Sort::Polygon}.has(value.sort);
    for (const Segment& side : segmentsOf(search.scene(), hit.slot)) {
        if (hasEnds) {
            search.offer(SnapKind::Endpoint, side.start());
            search.offer(SnapKind::Endpoint, side.end());
            search.offer(SnapKind::Midpoint, side.pointAt(0.5));
        }
        search.noteEdge({side, &element});
    }
    if (const Arc* arc = value.as<Arc>(); arc && plane::conics.has(value.sort) && !arc->isWhole())
        for (const double t : {0.0, 1.0})
            search.offer(SnapKind::Endpoint, plane::toPage(arc->pointAt(t)));
}

} // namespace nearside::kinds
