#include "core/formats/dot/clusters.h"

#include "core/base/utf8.h"

namespace nearside::dot {

Clusters::Clusters(const SourceGraph& graph, Notes& notes) : holders_(graph.nodes.size())
{
    visit(graph.subgraphs.front(), {}, graph, notes);
    for (std::optional<std::size_t> holder : holders_)
        for (; holder && clusters_[*holder].isEmpty; holder = clusters_[*holder].parent)
            clusters_[*holder].isEmpty = false;
}

/// `cluster` is the innermost of those that the subgraph is or lies in.
void Clusters::visit(const Subgraph& subgraph, std::optional<std::size_t> cluster, const SourceGraph& graph,
                     Notes& notes)
{
    const auto encloses = [&](std::size_t outer, std::size_t inner) {
        return outer <= inner && inner < clusters_[outer].end;
    };
    for (const std::size_t node : subgraph.mentions) {
        std::optional<std::size_t>& holder = holders_[node];
        if (cluster && (!holder || encloses(*holder, *cluster)))
            holder = cluster;
        else if (cluster && !encloses(*cluster, *holder))
            notes.add("Nodes that two clusters name, kept in the first", graph.nodes[node].name);
    }
    for (const std::size_t index : subgraph.children) {
        const Subgraph& child = graph.subgraphs[index];
        if (!isCluster(child)) {
            visit(child, cluster, graph, notes);
            continue;
        }
        const std::size_t own = clusters_.size();
        clusters_.push_back({&child, cluster});
        byName_.try_emplace(child.name, own);
        visit(child, own, graph, notes);
        clusters_[own].end = clusters_.size();
    }
}

bool Clusters::holds(std::size_t cluster, std::size_t node) const
{
    return holders_[node] >= cluster && holders_[node] < clusters_[cluster].end;
}

std::optional<std::size_t> Clusters::named(std::string_view name) const
{
    const auto found = byName_.find(name);
    return found == byName_.end() ? std::nullopt : std::optional(found->second);
}

bool isCluster(const Subgraph& subgraph)
{
    constexpr std::string_view start = "cluster";
    return equalIgnoringCase(subgraph.name.substr(0, start.size()), start) || subgraph.attributes.flag("cluster");
}

} // namespace nearside::dot
