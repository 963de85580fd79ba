#include "core/layout/nest.h"

#include <ranges>

namespace nearside::layout {

Nest::Nest(const std::vector<LayoutNode>& nodes)
    : parents_(nodes.size(), none), starts_(nodes.size()), ends_(nodes.size())
{
    std::vector<std::vector<Index>> members(nodes.size());
    std::vector<Index> pending;
    for (Index node = countOf(nodes); node-- > 0;) {
        parents_[node] = static_cast<Index>(nodes[node].parent.value_or(none));
        (nodes[node].parent ? members[parents_[node]] : pending).push_back(node);
    }
    while (!pending.empty()) {
        const Index node = pending.back();
        pending.pop_back();
        starts_[node] = countOf(outsideIn_);
        outsideIn_.push_back(node);
        ends_[node] = countOf(outsideIn_);
        pending.insert(pending.end(), members[node].begin(), members[node].end());
    }
    for (const Index node : outsideIn_ | std::views::reverse)
        if (const Index parent = parents_[node]; parent != none)
            ends_[parent] = std::max(ends_[parent], ends_[node]);
}

Index Nest::around(std::size_t a, std::size_t b) const
{
    Index container = parents_[a];
    while (!holds(container, b) || container == b)
        container = parents_[container];
    return container;
}

bool Nest::isInward(const LayoutEdge& edge) const
{
    const auto from = static_cast<Index>(edge.from.node);
    const auto to = static_cast<Index>(edge.to.node);
    return from != to && (holds(from, to) || holds(to, from));
}

} // namespace nearside::layout
