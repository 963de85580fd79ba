#pragma once

#include <optional>
#include <string>
#include <vector>

namespace nearside::bench {

/// What Mermaid or Graphviz makes of one of the corpus's text diagrams.
struct TextFacts {
    std::string path;
    std::string kind;
    std::size_t nodes = 0;
    std::size_t edges = 0;
    std::size_t groups = 0;
    std::optional<std::size_t> crossings; ///< These two only for a flowchart or DOT.
    double area = 0;
};

/// From the `facts.jsonl` in `folder`. Throws `Error`.
[[nodiscard]] std::vector<TextFacts> textFactsIn(const std::string& folder);

} // namespace nearside::bench
