#pragma once

#include "core/formats/dot/parser.h"

#include <limits>
#include <unordered_map>

namespace nearside::dot {

/// The subgraphs that are drawn as boxes, and what each holds. Clusters are given by their indices in `all`.
class Clusters {
public:
    struct Cluster {
        const Subgraph* subgraph = nullptr;
        std::optional<std::size_t> parent;
        std::size_t end = std::numeric_limits<std::size_t>::max(); ///< Those after it and before this lie within it.
        bool isEmpty = true;
    };

    Clusters(const SourceGraph& graph, Notes& notes);

    /// Each comes straight before those within it.
    [[nodiscard]] const std::vector<Cluster>& all() const { return clusters_; }
    /// The innermost. A node that two clusters name, of which neither holds the other, is in the first.
    [[nodiscard]] std::optional<std::size_t> holderOf(std::size_t node) const { return holders_[node]; }
    /// At any depth.
    [[nodiscard]] bool holds(std::size_t cluster, std::size_t node) const;
    [[nodiscard]] std::optional<std::size_t> named(std::string_view name) const;

private:
    void visit(const Subgraph& subgraph, std::optional<std::size_t> cluster, const SourceGraph& graph, Notes& notes);

    std::vector<Cluster> clusters_;
    std::vector<std::optional<std::size_t>> holders_;
    std::unordered_map<std::string_view, std::size_t> byName_;
};

[[nodiscard]] bool isCluster(const Subgraph& subgraph);

} // namespace nearside::dot
