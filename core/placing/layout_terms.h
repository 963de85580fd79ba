#pragma once

#include "core/document/page.h"
#include "core/layout/layout.h"

// Between elements and the boxes and edges that a layout knows.
namespace nearside {

/// The last digits of a difference depend on where its points lie, and a layout must not.
[[nodiscard]] Vector withoutNoise(Vector difference);

/// The bounds of what that end is glued to. Empty if it is free, or if that has no frame.
[[nodiscard]] Rect boxGluedTo(const LineBody& line, End end, const Page& page);

/// For an element that has a frame. It has no parent yet, and a container has only the size that its title needs.
[[nodiscard]] LayoutNode layoutNodeOf(const Element& element);

/// An end of `line` that is glued to `target`, which is the layout's `node`.
[[nodiscard]] LayoutEnd layoutEndOf(const Element& line, End end, const Element& target, std::size_t node,
                                    Direction direction);
[[nodiscard]] LayoutEdge layoutEdgeOf(const Element& line, LayoutEnd from, LayoutEnd to);

/// True for a line from a class to its parent. It runs against the flow, since parents go first.
[[nodiscard]] bool leadsToParentClass(const Element& line, const Page& page);

/// Makes a tree that runs sideways spread both ways from its root, as a mind map does. Its curves join the middles of
/// sides.
void spreadBothWays(LayoutGraph& tree);

/// The plan for one of the layout's edges, moved by `offset`.
[[nodiscard]] RoutePlan planOf(const LayoutGraph& graph, const GraphLayout& layout, std::size_t edge,
                               Vector offset = {});

} // namespace nearside
