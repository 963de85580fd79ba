#pragma once

#include "core/layout/layers.h"

namespace nearside::layout {

/// Once the vertices have their x: spares elbows some bends, by leaving pointed nodes at their corners and by sliding
/// ports along their sides.
void straightenElbows(Layers& layers);

/// Gives each elbow that steps aside below `layer` a track of its own to do so in, and returns the room from the first
/// track to the last. Each link's `turnY` is then from the first.
double assignTracks(Layers& layers, const Layer& layer);

/// From its upper end to its lower, once everything has its place.
[[nodiscard]] Polyline elbowThrough(const Layers& layers, Index edge);

} // namespace nearside::layout
