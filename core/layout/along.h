#pragma once

#include "core/layout/layers.h"

namespace nearside::layout {

/// Gives each layer its y, with room between them for the edges that step aside there, and every node its box.
void placeAlong(Layers& layers);

} // namespace nearside::layout
