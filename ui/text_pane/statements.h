#pragma once

#include "ui/text_pane/text_lines.h"

namespace nearside {

/// Mermaid text with its graph, line by line. Both must outlive it.
struct Statements {
    Statements(const std::string& source, const Graph& said);

    [[nodiscard]] std::string_view at(TextRange range) const { return text.substr(range.from, range.to - range.from); }

    /// The line that opens a group's block.
    [[nodiscard]] std::optional<std::size_t> openerOf(std::size_t node) const;
    /// The lines that name a node, and give neither an edge nor a style.
    [[nodiscard]] std::vector<std::size_t> declarationsOf(std::size_t node) const;
    /// Where a flowchart's node has its brackets, or else where it is first named.
    [[nodiscard]] TextRange descriptionOf(std::size_t node) const;
    /// The CSS for each name, whether its own or its class's. Only for text as the writer writes it.
    [[nodiscard]] std::map<std::string, std::string> stylesOfNodes() const;

    std::string_view text;
    const Graph& graph;
    TextLines lines;
    std::set<std::size_t> edgeLines;
    std::map<std::size_t, std::size_t> groups; ///< By the lines that open them.
};

} // namespace nearside
