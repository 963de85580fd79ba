#include "core/layout/layers.h"

#include "core/base/progress.h"

#include <algorithm>

namespace nearside::layout {
namespace {

constexpr double passageMargin = 7;
constexpr double borderMargin = 10;

/// A graph's edges may have so many passages, and this many more for each edge. Past that, the longest find their own
/// way, since their passages would take far more time and memory than all the rest.
constexpr std::size_t freePassages = 50'000;
constexpr std::size_t passagesPerEdge = 8;

class LayerCutter {
public:
    LayerCutter(Layers& layers, const Ranking& ranking)
        : layers_(layers), graph_(*layers.graph), nest_(*layers.nest), spans_(ranking)
    {}

    void cut()
    {
        for (const LayoutEdge& edge : graph_.edges)
            layers_.strands.push_back({runOf(edge)});
        makeLayers();
        dropLongestEdges();
        for (Index node = 0; node < graph_.nodes.size(); ++node) {
            const LayoutNode& own = graph_.nodes[node];
            layers_.vertices.push_back(
                {Role::Node, node, spans_[node].first, nest_.parentOf(node), own.box(), own.box().united(own.caption)});
            if (!own.isContainer)
                layers_.layers[spans_[node].first].vertices.push_back(node);
        }
        for (Index node = 0; node < graph_.nodes.size(); ++node)
            if (graph_.nodes[node].isContainer)
                addBorders(node);
        for (Index edge = 0; edge < graph_.edges.size(); ++edge)
            if (hasLinks(edge))
                addLinks(edge);
    }

private:
    [[nodiscard]] Run runOf(const LayoutEdge& edge) const
    {
        if (spans_[edge.from.node].last < spans_[edge.to.node].first)
            return Run::Down;
        if (spans_[edge.to.node].last < spans_[edge.from.node].first)
            return Run::Up;
        if (graph_.nodes[edge.from.node].isContainer || graph_.nodes[edge.to.node].isContainer)
            return Run::Unplanned;
        return edge.from.node == edge.to.node ? Run::Loop : Run::Level;
    }

    [[nodiscard]] bool hasLinks(Index edge) const
    {
        return layers_.strands[edge].run == Run::Down || layers_.strands[edge].run == Run::Up;
    }

    /// From its upper end to its lower.
    [[nodiscard]] RankSpan spanOf(Index edge) const
    {
        return {spans_[layers_.endOf(edge, 0).node].last, spans_[layers_.endOf(edge, 1).node].first};
    }

    [[nodiscard]] Index lengthOf(Index edge) const
    {
        return hasLinks(edge) ? spanOf(edge).last - spanOf(edge).first : 0;
    }

    /// There is one for each rank, and one between two ranks where a label has no other. From here on `spans_` counts
    /// layers.
    void makeLayers()
    {
        std::vector<bool> needsLabelLayer(std::ranges::max(spans_, {}, &RankSpan::last).last + 1);
        for (Index edge = 0; edge < graph_.edges.size(); ++edge)
            if (lengthOf(edge) == 1 && graph_.edges[edge].label != Vector{})
                needsLabelLayer[spanOf(edge).first] = true;
        std::vector<Index> layerOfRank;
        for (const bool isNeeded : needsLabelLayer) {
            layerOfRank.push_back(countOf(layers_.layers));
            layers_.layers.emplace_back();
            if (isNeeded)
                layers_.layers.push_back({.isForLabels = true});
        }
        for (RankSpan& span : spans_)
            span = {layerOfRank[span.first], layerOfRank[span.last]};
    }

    void dropLongestEdges()
    {
        std::vector<Index> edges = indicesBelow(graph_.edges.size());
        std::ranges::stable_sort(edges, {}, [&](Index edge) { return lengthOf(edge); });
        std::size_t passages = 0;
        for (const Index edge : edges) {
            passages += lengthOf(edge);
            if (passages > freePassages + passagesPerEdge * edges.size())
                layers_.strands[edge].run = Run::Unplanned;
        }
    }

    Index add(Vertex vertex)
    {
        stopIfCancelled();
        layers_.layers[vertex.layer].vertices.push_back(countOf(layers_.vertices));
        layers_.vertices.push_back(std::move(vertex));
        return countOf(layers_.vertices) - 1;
    }

    void link(LinkEnd upper, LinkEnd lower, Index edge)
    {
        layers_.vertices[upper.vertex].down.push_back(countOf(layers_.links));
        layers_.vertices[lower.vertex].up.push_back(countOf(layers_.links));
        layers_.links.push_back({upper, lower, edge});
    }

    void addBorders(Index container)
    {
        for (const Role role : {Role::Opening, Role::Closing}) {
            for (Index layer = spans_[container].first; layer <= spans_[container].last; ++layer) {
                const Index border = add({role, container, layer, container});
                if (layer > spans_[container].first)
                    link({border - 1}, {border}, none);
            }
        }
    }

    /// A port on the side that faces the link is settled here. Any other waits until the order is known.
    LinkEnd endOfLinks(Index edge, std::size_t which, Index layer)
    {
        const LayoutEnd& end = layers_.endOf(edge, which);
        const auto node = static_cast<Index>(end.node);
        if (graph_.nodes[node].isContainer)
            return {add({Role::Door, node, layer, node})};
        for (const Point port : end.ports) {
            if (sideOfPort(port, graph_.nodes[node].box()).y == (which == 0 ? 1 : -1)) {
                layers_.strands[edge].stubs[which] = {port};
                return {node, port.x, true};
            }
        }
        return {node};
    }

    /// An edge stays in the containers round its upper end while they last, and enters those round its lower end early.
    [[nodiscard]] Index containerOfPassage(Index edge, Index layer, Index aroundBoth) const
    {
        for (const std::size_t which : {0, 1})
            for (Index container = nest_.parentOf(layers_.endOf(edge, which).node); container != aroundBoth;
                 container = nest_.parentOf(container))
                if (spans_[container].first <= layer && layer <= spans_[container].last)
                    return container;
        return aroundBoth;
    }

    /// The middle one, or a layer for labels next to that.
    [[nodiscard]] Index layerOfLabel(RankSpan span) const
    {
        const Index middle = (span.first + span.last) / 2;
        for (const Index layer : {middle, middle + 1, middle - 1})
            if (layers_.layers[layer].isForLabels)
                return layer;
        return middle;
    }

    void addLinks(Index edge)
    {
        const LayoutEdge& own = graph_.edges[edge];
        const RankSpan span = spanOf(edge);
        const Index aroundBoth = nest_.around(own.from.node, own.to.node);
        const Index labelLayer = own.label == Vector{} ? none : layerOfLabel(span);
        Strand& strand = layers_.strands[edge];
        strand.firstLink = countOf(layers_.links);
        strand.linkCount = span.last - span.first;
        LinkEnd above = endOfLinks(edge, 0, span.first);
        for (Index layer = span.first + 1; layer < span.last; ++layer) {
            Vertex passage{Role::Passage, edge, layer, containerOfPassage(edge, layer, aroundBoth)};
            if (layer == labelLayer) {
                passage.role = Role::Label;
                passage.room = passage.box = Rect::between(Point{} - own.label / 2, Point{} + own.label / 2);
                strand.label = countOf(layers_.vertices);
            }
            const LinkEnd here{add(std::move(passage))};
            link(std::exchange(above, here), here, edge);
        }
        link(above, endOfLinks(edge, 1, span.last), edge);
    }

    Layers& layers_;
    const LayoutGraph& graph_;
    const Nest& nest_;
    Ranking spans_;
};

} // namespace

Layers::Layers(const LayoutGraph& whole, const Nest& itsNest, const Ranking& ranking)
    : graph(&whole), nest(&itsNest), boxes(whole.nodes.size())
{
    LayerCutter(*this, ranking).cut();
}

double Layers::marginOf(const Vertex& vertex) const
{
    return vertex.role == Role::Node ? graph->hints.nodeGap / 2 : vertex.isBorder() ? borderMargin : passageMargin;
}

Polyline Layers::leadOf(Index edge, std::size_t which) const
{
    const Strand& strand = strands[edge];
    const Rect& box = boxes[endOf(edge, which).node];
    Polyline lead = strand.stubs[which];
    for (Point& point : lead)
        point = centreOf(static_cast<Index>(endOf(edge, which).node)) + (point - Point{});
    if (lead.empty())
        lead = {which == 0 ? Point{xOf(linksOf(strand).front().upper), box.bottom}
                           : Point{xOf(linksOf(strand).back().lower), box.top}};
    return lead;
}

Vector sideOfPort(Point port, const Rect& box)
{
    if (std::abs(port.y) * box.width() >= std::abs(port.x) * box.height())
        return {0, port.y < 0 ? -1.0 : 1.0};
    return {port.x < 0 ? -1.0 : 1.0, 0};
}

} // namespace nearside::layout
