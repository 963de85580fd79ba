#pragma once

#include "core/document/page.h"
#include "core/graph/graph.h"

#include <unordered_map>

namespace nearside {

/// Mermaid text, what it says, and which element each of its nodes is.
struct PageText {
    std::string text;
    Graph graph;
    std::vector<Id> ids; ///< Empty for a node that the page lacks.
};

/// The name in the text for each id.
using NodeNames = std::unordered_map<Id, std::string>;
[[nodiscard]] NodeNames namesIn(const Graph& graph, const std::vector<Id>& ids);

/// As `parseMermaid`, but text with nothing in it but comments says nothing. Throws `MermaidError`.
[[nodiscard]] Graph graphSaidBy(std::string_view text);

/// A page's graph, written afresh. A node keeps a name that is `known`. One whose id is no name for people gets one
/// from its words.
[[nodiscard]] PageText textOf(Graph shown, const NodeNames& known);

} // namespace nearside
