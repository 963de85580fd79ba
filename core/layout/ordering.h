#pragma once

#include "core/layout/order.h"

namespace nearside::layout {

/// Puts the vertices of each layer in an order with few crossings, and returns their cost. Where the author's order is
/// as good as any, it stays. The more nodes and edges the whole graph has, of which this may be a piece, the less hard
/// it tries.
Cost orderLayers(Layers& layers, std::size_t sizeOfWhole);

} // namespace nearside::layout
