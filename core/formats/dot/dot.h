#pragma once

#include "core/document/document_builder.h"
#include "core/graph/graph.h"

// Graphviz's language. docs/dot.md says what becomes of each part of it.
namespace nearside {

/// True also for a damaged file, so that its reader can say what is wrong with it.
[[nodiscard]] bool isDot(std::string_view bytes);

/// A page for each graph in the file. Throws `Error`.
[[nodiscard]] Reading readDot(std::string_view bytes);

/// Throws an `Error` with the line, the column and what was expected there.
[[nodiscard]] std::vector<Graph> graphsInDot(std::string_view bytes, Notes& notes);

/// It holds no places, since Graphviz makes its own. Throws `Error` for a sequence.
[[nodiscard]] std::string writeDot(const Graph& graph, Notes& notes);

} // namespace nearside
