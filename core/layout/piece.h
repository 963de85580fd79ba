#pragma once

#include "core/layout/layout.h"

namespace nearside::layout {

/// Lays out a graph that hangs together, and in which an edge passes the border of every container. Whatever its
/// direction, it has been turned to run downwards. `sizeOfWhole` counts the nodes and edges of all pieces.
[[nodiscard]] GraphLayout layOutPiece(const LayoutGraph& piece, std::size_t sizeOfWhole);

} // namespace nearside::layout
