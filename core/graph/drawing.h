#pragma once

#include "core/document/document_builder.h"
#include "core/graph/graph.h"

// From a graph to a page.
namespace nearside {

/// The node's element, large enough for its text, with its top left at the origin.
[[nodiscard]] Element sizedElementOf(const GraphNode& node);

/// The elements of a graph, each list in the graph's order. Each has an id of its own, and the edges are glued.
struct GraphDrawing {
    std::vector<Element> nodes;
    std::vector<Element> edges;
    std::optional<Element> title;
    std::vector<std::size_t> nestingOrder; ///< The nodes, each after the group that holds it.

    /// From back to front: the groups from the outermost in, the other nodes, the edges and the title.
    [[nodiscard]] std::vector<Element> stacked() &&;
};

/// Lays the graph out, unless every node has a `centre`. It reports its progress, and may be cancelled.
[[nodiscard]] GraphDrawing drawingOf(const Graph& graph);

/// A page for each graph, named by its title. `notes` are the reader's.
[[nodiscard]] Reading readingOf(std::span<const Graph> graphs, Notes notes);

} // namespace nearside
