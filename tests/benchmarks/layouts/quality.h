#pragma once

#include "core/scene/scene.h"

// How good the layout of a page is, measured on what is drawn.
namespace nearside::bench {

/// The pairs of visible edges that cross, other than within 10 units of their ends at a node that they share.
[[nodiscard]] std::size_t crossingsIn(const Scene& scene);

/// The area of the whole drawing, over that of its nodes' boxes.
[[nodiscard]] double areaRatioOf(const Scene& scene);

/// Nodes that overlap, nodes that lie across a container's border, and edges that run through other nodes.
[[nodiscard]] std::vector<std::string> layoutFaultsIn(const Scene& scene);

/// DOT text with `count` nodes in about √count layers, and 1.5 edges a node, each from one layer to the next.
[[nodiscard]] std::string randomLayeredDot(std::size_t count);

} // namespace nearside::bench
