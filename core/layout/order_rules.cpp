#include "core/layout/order.h"

#include <algorithm>
#include <map>

namespace nearside::layout {
namespace {

// To pass right through a container is a little less bad than to cross an edge.
constexpr std::uint8_t weightOfEdge = 8;
constexpr std::uint8_t weightOfBorder = 3;
constexpr std::uint8_t weightOfInvisible = 1;

} // namespace

OrderRules::OrderRules(const Layers& ordered) : layers(ordered), turns(ordered.vertices.size())
{
    const auto portOf = [&](const LinkEnd& end) {
        const double fraction = end.offset / std::max(layers.vertices[end.vertex].box.width(), 1.0);
        return static_cast<std::uint8_t>(std::clamp(128 + 254 * fraction, 0.0, 255.0));
    };
    const auto addTie = [&](const LinkEnd& own, const LinkEnd& other, Index edge) {
        const std::uint8_t weight = edge == none                        ? weightOfBorder
                                    : layers.graph->edges[edge].visible ? weightOfEdge
                                                                        : weightOfInvisible;
        ties_.push_back({other.vertex, portOf(own), portOf(other), weight});
    };
    for (const Vertex& vertex : layers.vertices) {
        firstTies_.push_back(countOf(ties_));
        for (const Index link : vertex.up)
            addTie(layers.links[link].lower, layers.links[link].upper, layers.links[link].edge);
        firstTies_.push_back(countOf(ties_));
        for (const Index link : vertex.down)
            addTie(layers.links[link].upper, layers.links[link].lower, layers.links[link].edge);
    }
    firstTies_.push_back(countOf(ties_));

    addLevelEdges();
    for (const std::size_t node : layers.graph->hints.keepingOrder) {
        std::vector<Index> next;
        for (const Index link : layers.vertices[node].down)
            if (layers.strands[layers.links[link].edge].run == Run::Down)
                next.push_back(layers.links[link].lower.vertex);
        addSequence(next);
    }
}

void OrderRules::addSequence(const std::vector<Index>& vertices)
{
    Index sequence = none;
    for (Index turn = 0; turn < vertices.size(); ++turn) {
        if (vertices.size() < 2 || turns[vertices[turn]].sequence != none)
            continue;
        sequence = sequence == none ? vertices[turn] : sequence;
        turns[vertices[turn]] = {sequence, turn};
    }
}

/// Edges within a layer run from left to right, unless they form a ring or have no say.
void OrderRules::addLevelEdges()
{
    const std::vector<LayoutEdge>& edges = layers.graph->edges;
    const std::size_t nodeCount = layers.graph->nodes.size();
    DisjointSets joined(nodeCount);
    std::vector<std::vector<Index>> onTheRight(nodeCount);
    std::vector<Index> waitingFor(nodeCount);
    for (Index edge = 0; edge < edges.size(); ++edge) {
        if (layers.strands[edge].run != Run::Level)
            continue;
        const auto from = static_cast<Index>(edges[edge].from.node);
        const auto to = static_cast<Index>(edges[edge].to.node);
        levelNeighbours.resize(layers.vertices.size());
        levelNeighbours[from].push_back(to);
        levelNeighbours[to].push_back(from);
        if (edges[edge].hints.ranks) {
            joined.join(from, to);
            onTheRight[from].push_back(to);
            ++waitingFor[to];
        }
    }
    std::vector<Index> ready;
    for (Index node = static_cast<Index>(nodeCount); node-- > 0;)
        if (waitingFor[node] == 0 && !onTheRight[node].empty())
            ready.push_back(node);
    std::map<Index, std::vector<Index>> sequences;
    while (!ready.empty()) {
        const Index node = ready.back();
        ready.pop_back();
        sequences[joined.leaderOf(node)].push_back(node);
        std::ranges::copy_if(onTheRight[node], std::back_inserter(ready),
                             [&](Index to) { return --waitingFor[to] == 0; });
    }
    for (const auto& [leader, nodes] : sequences)
        addSequence(nodes);
}

Cost OrderRules::costOfPassing(Index vertex) const
{
    const auto links = static_cast<Cost>(tiesOf(vertex, true).size());
    const Vertex& own = layers.vertices[vertex];
    return own.isBorder() ? 0 : links * weightOfEdge * weightOfEdge + (own.role == Role::Node ? weightOfEdge : 0);
}

bool OrderRules::mayLieIn(Index vertex, Index container) const
{
    const Vertex& own = layers.vertices[vertex];
    if (container == own.container)
        return true;
    if (!own.isPassage() || turns[vertex].sequence != none)
        return false;
    const LayoutEdge& edge = layers.graph->edges[own.subject];
    const Nest& nest = *layers.nest;
    if (nest.holds(container, edge.from.node) && nest.holds(container, edge.to.node))
        return container == nest.around(edge.from.node, edge.to.node);
    return nest.holds(container, edge.from.node) || nest.holds(container, edge.to.node);
}

} // namespace nearside::layout
