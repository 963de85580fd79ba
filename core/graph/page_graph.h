#pragma once

#include "core/document/page.h"
#include "core/graph/graph.h"

// From a page to a graph.
namespace nearside {

/// True for a shape or a table that is a node even with no line glued to it. Free text is not, unless text made it.
[[nodiscard]] bool standsAsNode(const Element& element);

/// What text can say of a page: the shapes, tables and containers on its visible layers, the lines that are glued
/// between them, and its title. If it has a sequence and no such line, that sequence instead.
/// Nodes and edges come from back to front, so that moving one does not change their order.
[[nodiscard]] Graph graphOf(const Page& page);

} // namespace nearside
