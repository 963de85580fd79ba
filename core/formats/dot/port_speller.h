#pragma once

#include "core/graph/graph.h"

#include <unordered_map>
#include <unordered_set>

namespace nearside::dot {

/// Finds the ports that say where edges are glued.
class PortSpeller {
public:
    explicit PortSpeller(const Graph& graph) : graph_(graph) {}

    /// What follows the name of the node, such as ":r2:e", or nothing.
    [[nodiscard]] std::string portOf(const GraphEnd& end, bool isTail);
    /// The parts of a table that `portOf` has named so far.
    [[nodiscard]] const std::unordered_set<std::size_t>& partsNamedIn(std::size_t node) { return tables_[node].named; }

private:
    struct TablePorts {
        std::unordered_set<std::size_t> named;
        std::unordered_map<Id, std::size_t> rowsById;
    };

    std::string portOfCell(std::size_t node, CellIndex at);

    const Graph& graph_;
    std::unordered_map<std::size_t, TablePorts> tables_;
};

} // namespace nearside::dot
