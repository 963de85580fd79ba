#pragma once

#include "core/formats/mermaid/scanner.h"

// The reader and the writer of each kind of diagram. A reader starts just after the diagram's keyword. A writer's text
// starts with that keyword, and ends with a line feed. Neither deals with front matter.
namespace nearside::mermaid {

[[nodiscard]] Graph readFlowchart(Scanner& in, Notes& notes);
[[nodiscard]] Graph readClassDiagram(Scanner& in, Notes& notes);
[[nodiscard]] Graph readErDiagram(Scanner& in, Notes& notes);
[[nodiscard]] Graph readStateDiagram(Scanner& in, Notes& notes);
[[nodiscard]] Graph readMindMap(Scanner& in, Notes& notes);
[[nodiscard]] Graph readSequenceDiagram(Scanner& in, Notes& notes);

[[nodiscard]] std::string writeFlowchart(const Graph& graph, Notes& notes);
[[nodiscard]] std::string writeClassDiagram(const Graph& graph, Notes& notes);
[[nodiscard]] std::string writeErDiagram(const Graph& graph, Notes& notes);
[[nodiscard]] std::string writeStateDiagram(const Graph& graph, Notes& notes);
[[nodiscard]] std::string writeMindMap(const Graph& graph, Notes& notes);
[[nodiscard]] std::string writeSequenceDiagram(const Graph& graph, Notes& notes);

// What each node is called when that text is read. See `mermaidNamesIn`.
[[nodiscard]] std::vector<Id> namesInClassDiagram(const Graph& graph);
[[nodiscard]] std::vector<Id> namesInStateDiagram(const Graph& graph);
[[nodiscard]] std::vector<Id> namesInMindMap(const Graph& graph);

/// False if it is no tree from its first node, or too deep a one.
[[nodiscard]] bool fitsMindMap(const Graph& graph);

} // namespace nearside::mermaid
