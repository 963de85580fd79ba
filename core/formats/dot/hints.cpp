#include "core/formats/dot/hints.h"

#include "core/formats/dot/clusters.h"

namespace nearside::dot {
namespace {

/// Graphviz's usual gap gives ours. Beyond it, a point counts as one unit, as it does in the size of a font.
double gapOf(const Attributes& attributes, std::string_view name, double theirs, double ours)
{
    constexpr double widest = 4;
    const double inches = attributes.number(name, 0, widest).value_or(theirs);
    return inches <= theirs ? std::max(ours * inches / theirs, ours / 2) : ours + (inches - theirs) * 72;
}

/// As in Graphviz, the subgraphs within one that has a rank are not asked for theirs.
void addRanks(const SourceGraph& graph, const Subgraph& parent, LayoutHints& hints)
{
    const bool clustersHaveRanks = graph.subgraphs.front().attributes.flag("newrank");
    for (const std::size_t index : parent.children) {
        const Subgraph& subgraph = graph.subgraphs[index];
        const std::string_view rank = isCluster(subgraph) && !clustersHaveRanks ? "" : subgraph.attributes["rank"];
        if (rank == "min" || rank == "source")
            std::ranges::copy(graph.membersOf(index), std::back_inserter(hints.inFirstRank));
        else if (rank == "max" || rank == "sink")
            std::ranges::copy(graph.membersOf(index), std::back_inserter(hints.inLastRank));
        else if (rank != "same")
            addRanks(graph, subgraph, hints);
        else if (std::vector<std::size_t> members = graph.membersOf(index); members.size() > 1)
            hints.sameRank.push_back(std::move(members));
    }
}

std::vector<std::size_t> nodesKeepingOrder(const SourceGraph& graph, Notes& notes)
{
    const auto asksForOrder = [&](const Attributes& attributes) {
        if (attributes["ordering"] == "in")
            notes.add("Attributes that have no effect here", "ordering=in");
        return attributes["ordering"] == "out";
    };
    const bool isForAll = asksForOrder(graph.subgraphs.front().attributes);
    std::vector<bool> keeps(graph.nodes.size(), isForAll);
    for (const Subgraph& subgraph : graph.subgraphs)
        if (subgraph.attributes["ordering"] == "out")
            for (const std::size_t node : subgraph.mentions)
                keeps[node] = true;
    std::vector<std::size_t> nodes;
    for (std::size_t node = 0; node < keeps.size(); ++node)
        if (keeps[node] || asksForOrder(*graph.nodes[node].attributes))
            nodes.push_back(node);
    return nodes;
}

} // namespace

LayoutHints layoutHintsOf(const SourceGraph& graph, Notes& notes)
{
    const Attributes& attributes = graph.subgraphs.front().attributes;
    LayoutHints hints;
    if (const auto* way = std::ranges::find(rankDirections, attributes["rankdir"]); way != rankDirections.end())
        hints.direction = static_cast<Direction>(way - rankDirections.begin());
    hints.nodeGap = gapOf(attributes, "nodesep", 0.25, hints.nodeGap);
    hints.rankGap = gapOf(attributes, "ranksep", 0.5, hints.rankGap);
    addRanks(graph, graph.subgraphs.front(), hints);
    hints.keepingOrder = nodesKeepingOrder(graph, notes);
    return hints;
}

EdgeHints edgeHintsOf(const Attributes& attributes)
{
    return {.leastRanks = static_cast<int>(attributes.number("minlen", 0, 100).value_or(1)),
            .weight = attributes.number("weight", 0, 10'000).value_or(1),
            .ranks = attributes.flag("constraint", true)};
}

} // namespace nearside::dot
