#pragma once

#include "core/base/error.h"
#include "core/document/document_builder.h"
#include "core/graph/graph.h"

// Mermaid 12: flowcharts, mind maps, and sequence, class, ER and state diagrams.
namespace nearside {

/// A fault in Mermaid text. Its message has the line and the column, and then the cause.
class MermaidError : public Error {
public:
    MermaidError(std::string_view text, std::size_t offset, std::string_view cause);

    /// In bytes from the start of the text.
    [[nodiscard]] std::size_t offset() const { return offset_; }

private:
    std::size_t offset_;
};

/// True for Mermaid text of any kind, even if it is damaged, and for Markdown with a `mermaid` fence.
[[nodiscard]] bool isMermaid(std::string_view bytes);

/// A page for each diagram, laid out. Throws `Error`.
[[nodiscard]] Reading readMermaid(std::string_view bytes);

/// One diagram. Throws `MermaidError`.
[[nodiscard]] Graph parseMermaid(std::string_view text, Notes& notes);

/// The one diagram of a Mermaid file, or one for each fence of a Markdown file. Throws `Error`.
[[nodiscard]] std::vector<Graph> graphsInMermaid(std::string_view bytes, Notes& notes);

/// What Mermaid cannot say is added to `notes`.
[[nodiscard]] std::string writeMermaid(const Graph& graph, Notes& notes);

/// The id itself if that kind of diagram takes it as a name, and otherwise a name like it.
[[nodiscard]] std::string mermaidNameFor(std::string_view id, GraphKind kind = GraphKind::Flowchart);

/// The id that each node has once the graph is written and read again. It differs from `mermaidNameFor` where two ids
/// are spelled alike, and for what has no name in the text: `[*]`, notes, and most topics of a mind map.
[[nodiscard]] std::vector<Id> mermaidNamesIn(const Graph& graph);

} // namespace nearside
