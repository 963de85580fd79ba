#pragma once

#include "core/layout/layers.h"

namespace nearside::layout {

/// Once the vertices have their x: widens containers that stand one over another, so that borders which are nearly in
/// line are exactly so.
void alignBorders(Layers& layers);

} // namespace nearside::layout
