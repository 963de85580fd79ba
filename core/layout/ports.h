#pragma once

#include "core/layout/layers.h"

namespace nearside::layout {

/// Once the layers are in order: decides where each edge meets its nodes, and keeps room beside them for loops, for
/// edges within a layer, and for those that leave by a side.
void placePorts(Layers& layers);

/// The offset of one of `count` ports that are spread about the middle of a node's side.
[[nodiscard]] double offsetOfPort(const Layers& layers, const Vertex& node, std::size_t index, std::size_t count);

} // namespace nearside::layout
