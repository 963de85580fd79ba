#pragma once

#include "core/formats/dot/attributes.h"
#include "core/graph/graph.h"

// The places that a file gives, as those that Graphviz has laid out do.
namespace nearside::dot {

/// If every node has a `pos`, gives the nodes their centres, the groups their boxes and the edges their plans. The
/// lists are in the order of the graph's own, in which the groups come last.
void readPlaces(Graph& graph, const Attributes& ofGraph, std::span<const Attributes* const> ofNodes,
                std::span<const Attributes* const> ofEdges, Notes& notes);

} // namespace nearside::dot
