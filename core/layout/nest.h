#pragma once

#include "core/layout/indices.h"
#include "core/layout/layout.h"

namespace nearside::layout {

/// Which containers hold which nodes. `none` stands for the whole graph, which holds them all.
class Nest {
public:
    explicit Nest(const std::vector<LayoutNode>& nodes);

    [[nodiscard]] Index parentOf(std::size_t node) const { return parents_[node]; }
    /// True also if they are the same.
    [[nodiscard]] bool holds(Index container, std::size_t node) const
    {
        return container == none ||
               (node != none && starts_[container] <= starts_[node] && starts_[node] < ends_[container]);
    }
    /// The innermost container round both, other than themselves.
    [[nodiscard]] Index around(std::size_t a, std::size_t b) const;
    /// True for an edge between a container and something within it.
    [[nodiscard]] bool isInward(const LayoutEdge& edge) const;
    /// Every node, each container before its members.
    [[nodiscard]] const std::vector<Index>& outsideIn() const { return outsideIn_; }

private:
    std::vector<Index> parents_;
    std::vector<Index> outsideIn_;
    std::vector<Index> starts_; ///< A node and all within it are one stretch of `outsideIn_`.
    std::vector<Index> ends_;
};

} // namespace nearside::layout
