#pragma once

#include "core/scene/snap_search.h"

namespace nearside::kinds {

inline void offerSnaps(SnapSearch& search, const PathBody& path, const Hit& hit)
{
    const Element& element = search.scene()[hit.slot];
    const Polyline track = search.scene().outline(hit.slot).flattened().front();
    const auto offerAt = [&](SnapKind kind, Point point) {
        if (point.near(search.point(), search.options().radius))
            search.offer(kind, point, Glue{element.id, Glue::Along{nearestStation(track, point).fraction}});
    };
    if (path.smooth && !path.closed) {
        offerAt(SnapKind::Endpoint, track.front());
        offerAt(SnapKind::Endpoint, track.back());
    }
    if (!path.smooth) {
        const auto distance = [&](Point point) { return point.distanceTo(search.point()); };
        Polyline middles(path.points.size() - (path.closed ? 0 : 1));
        for (std::size_t i = 0; i < middles.size(); ++i)
            middles[i] = Line{path.points[i], path.points[(i + 1) % path.points.size()]}.pointAt(0.5);
        offerAt(SnapKind::Endpoint, std::ranges::min(path.points, {}, distance));
        offerAt(SnapKind::Midpoint, std::ranges::min(middles, {}, distance));
    }
    if (search.options().intoShapes && path.closed && !search.isUnderALine(element))
        search.offer(SnapKind::Shape, search.point(), Glue{element.id});
    search.offerAnywhereAlong(track, element);
}

} // namespace nearside::kinds
