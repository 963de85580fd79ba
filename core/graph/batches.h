#pragma once

#include "core/graph/graph.h"

// Divides the nodes that have no place yet into those that are put down together.
namespace nearside {

/// Who is in what, and who is joined to whom, by index.
struct GraphLinks {
    explicit GraphLinks(const Graph& graph);

    std::vector<std::vector<std::size_t>> members;
    std::vector<std::vector<std::size_t>> edges; ///< That start or end at each node.
    std::vector<std::size_t> depths;             ///< How many groups each lies within.
    std::vector<std::size_t> outermostFirst;     ///< All the nodes.
};

/// Each batch is one node, or several to be laid out together. Its first node is in no other of the batch, and has the
/// group that the whole batch goes into. A node comes after a neighbour of its own where it can.
[[nodiscard]] std::vector<std::vector<std::size_t>> batchesOf(const Graph& graph, const GraphLinks& links,
                                                              const std::vector<bool>& isNew);

/// Some of a graph's nodes, in that order, and the edges between them.
struct GraphPart {
    Graph graph;
    std::vector<std::size_t> edges; ///< Their indices in the whole.
};
[[nodiscard]] GraphPart partOf(const Graph& whole, const GraphLinks& links, const std::vector<std::size_t>& nodes);

} // namespace nearside
