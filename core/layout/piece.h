#pragma once

#include "core/layout/layout.h"

namespace nearside::layout {

/// Lays out a graph that hangs together, and in which an edge passes the border of every container. Whatever its
/// direction, it has been turned to run downwards.
[[nodiscard]] GraphLayout layOutPiece(const LayoutGraph& piece);

} // namespace nearside::layout
