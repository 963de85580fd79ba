#pragma once

#include "ui/tools/handles.h"

// How each kind of element is handled when it alone is selected. Its file has one overload of each of these.
//
//   handlingOf(body)                                Its `Handling`.
//   addOwnHandles(handles, context, slot, body)     The handles that it has besides those of a frame.
namespace nearside::kinds {

void addPointHandles(std::vector<Handle>& handles, Slot slot, const Polyline& points);

/// The middles of the stretches between `points`, where each is long enough to hold a handle that no label covers.
void addMiddleHandles(std::vector<Handle>& handles, const ToolContext& context, Handle::Role role,
                      const Polyline& points, const Polyline& track);

/// Where a round handle sits, a little way out from a corner of the frame. `corner` is in fractions of it.
[[nodiscard]] Point offCorner(const ToolContext& context, const Frame& frame, Point corner);

} // namespace nearside::kinds
