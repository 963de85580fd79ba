#include "core/graph/batches.h"

#include <map>
#include <unordered_map>

namespace nearside {
namespace {

/// More new nodes than this, if they are joined to each other, look better laid out than put down one by one.
constexpr std::size_t mostPlacedSingly = 4;
/// The same for those that are only joined to one old node, or to none.
constexpr std::size_t mostBesideOneNode = 12;

using Batch = std::vector<std::size_t>;

class Batcher {
public:
    Batcher(const Graph& graph, const GraphLinks& links, const std::vector<bool>& isNew)
        : graph_(graph), links_(links), isNew_(isNew), tops_(graph.nodes.size()), isTaken_(graph.nodes.size())
    {
        for (const std::size_t node : links.outermostFirst) {
            const std::optional<std::size_t> parent = graph.nodes[node].parent;
            tops_[node] = parent && isNew[node] && isNew[*parent] ? tops_[*parent] : node;
        }
    }

    std::vector<Batch> run()
    {
        // By their group and by the old node that they hang on. Those that hang on one go first.
        using Site = std::pair<std::optional<std::size_t>, std::optional<std::size_t>>;
        std::map<Site, std::vector<Batch>> sites;
        for (const bool hangs : {true, false})
            for (std::size_t node = 0; node < graph_.nodes.size(); ++node)
                if (isNew_[node] && !isTaken_[node] && oldNeighbourOf(node).has_value() == hangs)
                    sites[{graph_.nodes[tops_[node]].parent, oldNeighbourOf(node)}].push_back(clusterOf(tops_[node]));
        std::vector<Batch> batches;
        for (const bool hangs : {true, false})
            for (const auto& [site, clusters] : sites)
                if (site.second.has_value() == hangs)
                    addClusters(batches, clusters);
        return batches;
    }

private:
    [[nodiscard]] std::size_t otherEndOf(std::size_t edge, std::size_t node) const
    {
        const GraphEdge& ends = graph_.edges[edge];
        return ends.from.node == node ? ends.to.node : ends.from.node;
    }

    [[nodiscard]] std::optional<std::size_t> oldNeighbourOf(std::size_t node) const
    {
        for (const std::size_t edge : links_.edges[node])
            if (!isNew_[otherEndOf(edge, node)])
                return otherEndOf(edge, node);
        return std::nullopt;
    }

    /// All that is new and can be reached from `top` without leaving its group.
    Batch clusterOf(std::size_t top)
    {
        Batch cluster;
        const auto take = [&](std::size_t node) {
            if (isNew_[node] && !isTaken_[node] && graph_.nodes[tops_[node]].parent == graph_.nodes[top].parent) {
                isTaken_[node] = true;
                cluster.push_back(node);
            }
        };
        take(top);
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked.
        for (std::size_t next = 0; next < cluster.size(); ++next) {
            const std::size_t node = cluster[next];
            take(tops_[node]);
            std::ranges::for_each(links_.members[node], take);
            for (const std::size_t edge : links_.edges[node])
                take(otherEndOf(edge, node));
        }
        return cluster;
    }

    void addClusters(std::vector<Batch>& batches, const std::vector<Batch>& clusters) const
    {
        const auto addWhole = [&](Batch batch) {
            std::ranges::sort(batch, {}, [&](std::size_t node) { return std::pair(links_.depths[node], node); });
            batches.push_back(std::move(batch));
        };
        if (clusters.size() > mostBesideOneNode) {
            Batch batch;
            for (const Batch& cluster : clusters)
                batch.insert(batch.end(), cluster.begin(), cluster.end());
            addWhole(std::move(batch));
            return;
        }
        for (const Batch& cluster : clusters) {
            if (cluster.size() > mostPlacedSingly ||
                std::ranges::any_of(cluster, [&](std::size_t node) { return tops_[node] != node; }))
                addWhole(cluster);
            else
                for (const std::size_t node : cluster)
                    batches.push_back({node});
        }
    }

    const Graph& graph_;
    const GraphLinks& links_;
    const std::vector<bool>& isNew_;
    std::vector<std::size_t> tops_; ///< For each node, the outermost new group that it comes with, or itself.
    std::vector<bool> isTaken_;
};

} // namespace

GraphLinks::GraphLinks(const Graph& graph)
    : members(graph.nodes.size()), edges(graph.nodes.size()), depths(graph.nodes.size())
{
    for (std::size_t node = 0; node < graph.nodes.size(); ++node)
        (graph.nodes[node].parent ? members[*graph.nodes[node].parent] : outermostFirst).push_back(node);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked.
    for (std::size_t next = 0; next < outermostFirst.size(); ++next) {
        for (const std::size_t member : members[outermostFirst[next]]) {
            depths[member] = depths[outermostFirst[next]] + 1;
            outermostFirst.push_back(member);
        }
    }
    for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
        edges[graph.edges[edge].from.node].push_back(edge);
        if (graph.edges[edge].to.node != graph.edges[edge].from.node)
            edges[graph.edges[edge].to.node].push_back(edge);
    }
}

std::vector<Batch> batchesOf(const Graph& graph, const GraphLinks& links, const std::vector<bool>& isNew)
{
    return Batcher(graph, links, isNew).run();
}

GraphPart partOf(const Graph& whole, const GraphLinks& links, const std::vector<std::size_t>& nodes)
{
    std::unordered_map<std::size_t, std::size_t> indices;
    for (const std::size_t node : nodes)
        indices.emplace(node, indices.size());
    GraphPart part{{.kind = whole.kind == GraphKind::MindMap ? GraphKind::Flowchart : whole.kind}};
    part.graph.hints = {whole.hints.direction, whole.hints.nodeGap, whole.hints.rankGap};
    for (const std::size_t node : nodes) {
        GraphNode& copy = part.graph.nodes.emplace_back(whole.nodes[node]);
        copy.parent =
            copy.parent && indices.contains(*copy.parent) ? std::optional(indices[*copy.parent]) : std::nullopt;
        copy.centre.reset();
        for (const std::size_t edge : links.edges[node])
            if (whole.edges[edge].from.node == node && indices.contains(whole.edges[edge].to.node))
                part.edges.push_back(edge);
    }
    std::ranges::sort(part.edges);
    for (const std::size_t edge : part.edges) {
        GraphEdge& copy = part.graph.edges.emplace_back(whole.edges[edge]);
        copy.from.node = indices[copy.from.node];
        copy.to.node = indices[copy.to.node];
        copy.element.edit<LineBody>().routing.edit().plan = {};
    }
    return part;
}

} // namespace nearside
