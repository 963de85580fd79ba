#pragma once

#include "core/document/element.h"
#include "core/layout/layout.h"

// Between elements and the boxes and edges that a layout knows.
namespace nearside {

/// For an element that has a frame. It has no parent yet, and a container has only the size that its title needs.
[[nodiscard]] LayoutNode layoutNodeOf(const Element& element);

/// An end of `line` that is glued to `target`, which is the layout's `node`.
[[nodiscard]] LayoutEnd layoutEndOf(const Element& line, End end, const Element& target, std::size_t node,
                                    Direction direction);
[[nodiscard]] LayoutEdge layoutEdgeOf(const Element& line, LayoutEnd from, LayoutEnd to);

/// Makes a tree that runs sideways spread both ways from its root, as a mind map does.
void spreadBothWays(LayoutGraph& tree);

/// The plan for one of the layout's edges, moved by `offset`.
[[nodiscard]] RoutePlan planOf(const LayoutGraph& graph, const GraphLayout& layout, std::size_t edge,
                               Vector offset = {});

} // namespace nearside
