#pragma once

#include "core/document/coordinates.h"
#include "core/scene/snap_search.h"

namespace nearside::kinds {

inline void offerSnaps(SnapSearch& search, const PathBody& path, const Hit& hit)
{
    const Element& element = search.scene()[hit.slot];
    const auto offerAt = [&](SnapKind kind, Point point) {
        if (point.near(search.point(), search.options().radius))
            search.offer(kind, point, glueOnOutline(element, point));
    };
    if (path.smooth && !path.closed) {
        offerAt(SnapKind::Endpoint, path.points.front());
        offerAt(SnapKind::Endpoint, path.points.back());
    }
    if (!path.smooth) {
        const auto distance = [&](Point point) { return point.distanceTo(search.point()); };
        Polyline middles;
        for (const Segment& side : path.contour().segments)
            middles.push_back(side.pointAt(0.5));
        offerAt(SnapKind::Endpoint, std::ranges::min(path.points, {}, distance));
        offerAt(SnapKind::Midpoint, tidied(std::ranges::min(middles, {}, distance)));
    }
    if (search.options().intoShapes && path.closed && !search.isUnderALine(element))
        search.offer(SnapKind::Shape, search.point(), Glue{element.id});
    search.noteEdgesOf(hit.slot);
}

} // namespace nearside::kinds
