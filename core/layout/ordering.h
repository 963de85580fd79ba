#pragma once

#include "core/layout/order.h"

namespace nearside::layout {

/// Puts the vertices of each layer in an order with few crossings, and returns their cost. Where the author's order is
/// as good as any, it stays.
Cost orderLayers(Layers& layers);

} // namespace nearside::layout
