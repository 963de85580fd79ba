#pragma once

#include "core/figure/outline.h"
#include "core/scene/snap_search.h"

namespace nearside::kinds {

/// Where an end is held by a shape or a solid, it is that which is worth gluing to.
inline void offerEnd(SnapSearch& search, const Element& line, End end, Point point)
{
    const auto& glue = line.as<LineBody>()->glue(end);
    const Element* holder = glue ? search.scene().page().elements.find(glue->element) : nullptr;
    const Glue onLine{line.id, Glue::Along{end == End::Start ? 0.0 : 1.0}};
    const auto isHere = [&](Point port) { return holder->frame()->at(port).near(point, 1e-6); };
    if (!holder || !holder->frame())
        search.offer(SnapKind::Endpoint, point, onLine);
    else if (!search.options().intoShapes && std::ranges::none_of(portsOf(*holder), isHere))
        search.offer(SnapKind::Endpoint, point, glue->floats() ? onLine : *glue);
}

inline void offerSnaps(SnapSearch& search, const LineBody& /*line*/, const Hit& hit)
{
    const Element& line = search.scene()[hit.slot];
    const Polyline track = search.scene().course(hit.slot).points;
    search.noteLine(line);
    offerEnd(search, line, End::Start, track.front());
    offerEnd(search, line, End::Finish, track.back());
    search.offer(SnapKind::Midpoint, stationAt(track, 0.5).point, Glue{line.id, Glue::Along{0.5}});
    search.noteEdgesOf(hit.slot);
}

} // namespace nearside::kinds
