#pragma once

#include "core/figure/solid_figure.h"
#include "core/scene/snap_search.h"

namespace nearside::kinds {

inline void offerSnaps(SnapSearch& search, const SolidBody& solid, const Hit& hit)
{
    const Element& element = search.scene()[hit.slot];
    const auto offerAt = [&](SnapKind kind, const SolidPoint& spot) {
        search.offer(kind, pagePointOf(solid, spot), Glue{element.id, spot});
    };
    for (const DrawnEdge& edge : drawnEdgesOf(solid)) {
        if (!edge.line.near(search.point(), search.options().radius))
            continue;
        offerAt(SnapKind::Endpoint, {edge.from, edge.from});
        offerAt(SnapKind::Endpoint, {edge.to, edge.to});
        offerAt(SnapKind::Midpoint, {edge.from, edge.to, 0.5});
        const auto glueAt = [&solid, &element, edge](Point point) {
            SolidPoint spot = solidPointAt(solid, edge, edge.line.nearest(point).t);
            spot.t = shortFraction(spot.t, edge.line.length());
            return Glue{element.id, spot};
        };
        // Two edges that cross only in the drawing make no point of the solid, so they share an owner.
        search.noteEdge({{edge.line}, &element, glueAt});
    }
    if (search.options().intoShapes && search.best().kind == SnapKind::None && search.edges().empty())
        search.offer(SnapKind::Shape, search.point(), Glue{element.id});
}

} // namespace nearside::kinds
