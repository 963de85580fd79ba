#pragma once

#include "core/document/document.h"
#include "core/graph/graph.h"

#include <functional>

// Updates a diagram from a source whose earlier version is gone. Only the marks in `Extras::fromText` tell of that.
namespace nearside {

/// Mermaid or DOT.
struct SourceLanguage {
    /// The graph as it is read back once it is written.
    std::function<Graph(const Graph&)> retold;
    /// The name that each node then has.
    std::function<std::vector<Id>(const Graph&)> namesIn;
};

/// Each graph updates the page that has most of its nodes, or else gets a new page.
///
/// What is in both keeps its place and its style. Its form, its words and its group each follow the source where that
/// has changed them since the mark was made, or with no mark, where it differs from what the page would say.
/// What the source lacks goes if it has a mark. In a diagram with no marks, it goes if it is connected.
[[nodiscard]] Document updatedFromSource(Document document, std::span<const Graph> graphs,
                                         const SourceLanguage& language);

} // namespace nearside
