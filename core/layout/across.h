#pragma once

#include "core/layout/layers.h"

namespace nearside::layout {

/// Gives each vertex its x. The layers keep their order, containers hold their members and nothing else, and within
/// that the links are as upright, and the fans as symmetric, as they can be.
void placeAcross(Layers& layers);

} // namespace nearside::layout
