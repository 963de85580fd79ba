#pragma once

#include "core/edit/connectors.h"
#include "core/edit/plain_lines.h"
#include "core/edit/plans.h"
#include "ui/tools/kinds/handling.h"

namespace nearside::kinds {

inline Handling handlingOf(const LineBody& /*line*/)
{
    return {.showsFrame = false};
}

inline void addOwnHandles(std::vector<Handle>& handles, const ToolContext& context, Slot slot, const LineBody& line)
{
    const Polyline track = context.scene().course(slot).points;
    for (const End end : bothEnds)
        handles.push_back({Handle::Role::End,
                           end == End::Start ? track.front() : track.back(),
                           slot,
                           static_cast<std::size_t>(end),
                           {},
                           {},
                           isHeld(context.scene(), slot, end)});
    if (line.routing->route == Route::Elbow) {
        addMiddleHandles(handles, context, Handle::Role::Segment, track, track);
    } else if (isConnector(context.scene()[slot])) {
        Polyline points = waypointsAsDrawn(context.scene(), slot);
        addPointHandles(handles, slot, points);
        points.insert(points.begin(), track.front());
        points.push_back(track.back());
        addMiddleHandles(handles, context, Handle::Role::NewPoint, points, track);
    }
}

} // namespace nearside::kinds
