#include "core/layout/ports.h"

#include "core/layout/skyline.h"

#include <ranges>

namespace nearside::layout {
namespace {

constexpr double widestPortGap = 20;
constexpr double portGapWhenStretched = 12;
constexpr double laneGap = 10;
constexpr double loopReach = 22;
constexpr double archGap = 12;

class PortPlacer {
public:
    explicit PortPlacer(Layers& layers)
        : layers_(layers), graph_(*layers.graph), places_(layers.vertices.size()), nodePlaces_(graph_.nodes.size()),
          arches_(graph_.nodes.size())
    {
        for (const Layer& layer : layers.layers) {
            Index nodesBefore = 0;
            for (Index place = 0; const Index vertex : layer.vertices) {
                places_[vertex] = place++;
                if (vertex < nodePlaces_.size())
                    nodePlaces_[vertex] = nodesBefore;
                nodesBefore += layers.vertices[vertex].isBorder() ? 0 : 1;
            }
        }
    }

    void placeAll()
    {
        for (Index node = 0; node < graph_.nodes.size(); ++node) {
            sortLinks(layers_.vertices[node]);
            stretch(layers_.vertices[node]);
            addLanes(node);
        }
        std::map<std::pair<Index, Index>, std::vector<Index>> edgesByNodes; // The left node, and the right.
        for (Index edge = 0; edge < graph_.edges.size(); ++edge) {
            Run& run = layers_.strands[edge].run;
            const LayoutEdge& own = graph_.edges[edge];
            if (run != Run::Loop && run != Run::Level)
                continue;
            const auto from = static_cast<Index>(own.from.node);
            const auto to = static_cast<Index>(own.to.node);
            if (own.from.ports.empty() && own.to.ports.empty())
                edgesByNodes[places_[from] < places_[to] ? std::pair(from, to) : std::pair(to, from)].push_back(edge);
            else
                run = Run::Unplanned;
        }
        for (const auto& [nodes, edges] : edgesByNodes)
            if (nodes.first == nodes.second)
                addLoops(layers_.vertices[nodes.first], edges);
        addLevelEdges(edgesByNodes);
        for (Index node = 0; node < graph_.nodes.size(); ++node)
            spread(node);
    }

private:
    /// One end of an edge that arches over its layer.
    struct ArchEnd {
        Polyline* stub = nullptr;
        std::ptrdiff_t span = 0; ///< To the place of its other end.
    };

    void sortLinks(Vertex& node)
    {
        const auto keyOf = [&](const LinkEnd& far) { return std::pair(places_[far.vertex], far.offset); };
        std::ranges::stable_sort(node.up, {}, [&](Index link) { return keyOf(layers_.links[link].upper); });
        std::ranges::stable_sort(node.down, {}, [&](Index link) { return keyOf(layers_.links[link].lower); });
    }

    void stretch(Vertex& node)
    {
        const double half =
            static_cast<double>(std::max(node.up.size(), node.down.size()) + 1) * portGapWhenStretched / 2;
        if (!graph_.nodes[node.subject].stretches || half <= node.box.right)
            return;
        node.box.left = -half;
        node.box.right = half;
        node.room = node.room.united(node.box);
    }

    [[nodiscard]] double fractionAlongLayer(Index vertex) const
    {
        return (places_[vertex] + 0.5) / countOf(layers_.layers[layers_.vertices[vertex].layer].vertices);
    }

    /// An edge whose port does not face its link runs beside its node, in a lane of its own.
    struct Lane {
        LinkEnd* end;
        Polyline* stub;
        Point port;
        double way;   ///< To the left or to the right.
        double depth; ///< How far it runs beside the node. The shortest lie innermost.
    };

    /// For the upper end of a link, 0, or the lower, 1. It takes the port on the side that the link leans to.
    void addLaneIfNeeded(std::vector<Lane>& lanes, Link& link, std::size_t which)
    {
        LinkEnd& own = which == 0 ? link.upper : link.lower;
        const Polyline& ports = layers_.endOf(link.edge, which).ports;
        if (own.isFixed || ports.empty())
            return;
        const double lean =
            fractionAlongLayer((which == 0 ? link.lower : link.upper).vertex) - fractionAlongLayer(own.vertex);
        const Point port = std::ranges::max(ports, {}, [&](Point each) { return lean < 0 ? -each.x : each.x; });
        lanes.push_back({&own, &layers_.strands[link.edge].stubs[which], port,
                         (port.x == 0 ? lean : port.x) < 0 ? -1.0 : 1.0, which == 0 ? -port.y : port.y});
    }

    void addLanes(Index index)
    {
        Vertex& node = layers_.vertices[index];
        std::vector<Lane> lanes;
        for (const std::size_t which : {0, 1})
            for (const Index link : which == 0 ? node.down : node.up)
                addLaneIfNeeded(lanes, layers_.links[link], which);
        std::ranges::stable_sort(lanes, {}, &Lane::depth);
        if (!lanes.empty())
            node.room = node.room.united(Point{node.box.left - laneGap, 0}).united(Point{node.box.right + laneGap, 0});
        for (const Lane& lane : lanes) {
            *lane.end = {index, (lane.way < 0 ? node.room.left : node.room.right) + lane.way * laneGap, true};
            *lane.stub = {lane.port};
            if (const double away = sideOfPort(lane.port, node.box).y; away != 0)
                lane.stub->push_back({lane.port.x, away * (node.box.bottom + 2 * laneGap)});
            lane.stub->push_back({lane.end->offset, lane.stub->back().y});
            node.room = node.room.united(lane.stub->back());
        }
    }

    /// They lie on its right, each round the one before, with its label outside it.
    void addLoops(Vertex& node, const std::vector<Index>& edges)
    {
        const double step = std::min(widestPortGap, node.box.height() * 0.8 / static_cast<double>(2 * edges.size()));
        for (double y = step / 2; const Index edge : edges) {
            const LayoutEdge& loop = graph_.edges[edge];
            const double far = node.room.right + std::max({loopReach, loop.from.room, loop.to.room});
            layers_.strands[edge].stubs = {Polyline{{node.box.right, -y}, {far, -y}}, {{node.box.right, y}, {far, y}}};
            node.room.right = far + (loop.label.x > 0 ? loop.label.x + 4 : 0);
            node.room = node.room.united(Rect{0, -loop.label.y / 2, 0, loop.label.y / 2});
            y += step;
        }
    }

    void addLevelEdges(const std::map<std::pair<Index, Index>, std::vector<Index>>& edgesByNodes)
    {
        std::vector<Index> arching;
        for (const auto& [nodes, edges] : edgesByNodes) {
            const auto& [left, right] = nodes;
            if (nodePlaces_[right] == nodePlaces_[left] + 1 && !edgesByNodes.contains({left, left}))
                joinNeighbours(left, right, edges);
            else if (left != right)
                arching.insert(arching.end(), edges.begin(), edges.end());
        }
        const auto spanOf = [&](Index edge) {
            return std::ptrdiff_t{places_[graph_.edges[edge].to.node]} - places_[graph_.edges[edge].from.node];
        };
        std::ranges::stable_sort(arching, {}, [&](Index edge) { return std::abs(spanOf(edge)); });
        std::map<Index, Skyline> skylines;
        for (const Index edge : arching)
            addArch(edge, spanOf(edge), skylines);
    }

    void joinNeighbours(Index leftNode, Index rightNode, const std::vector<Index>& edges)
    {
        Vertex& left = layers_.vertices[leftNode];
        Vertex& right = layers_.vertices[rightNode];
        const auto count = static_cast<double>(edges.size());
        const double step = std::min(widestPortGap, std::min(left.box.height(), right.box.height()) * 0.8 / count);
        double gap = graph_.hints.nodeGap + 2;
        for (double y = -step * (count - 1) / 2; const Index edge : edges) {
            const LayoutEdge& own = graph_.edges[edge];
            std::array<Polyline, 2>& stubs = layers_.strands[edge].stubs;
            stubs = {Polyline{{left.box.right, y}}, Polyline{{right.box.left, y}}};
            if (own.from.node != leftNode)
                std::swap(stubs[0], stubs[1]);
            gap = std::max(gap, own.label.x + 2 * std::max(own.from.room, own.to.room));
            y += step;
        }
        left.room.right += (gap - graph_.hints.nodeGap) / 2;
        right.room.left -= (gap - graph_.hints.nodeGap) / 2;
    }

    void addArch(Index edge, std::ptrdiff_t span, std::map<Index, Skyline>& skylines)
    {
        const LayoutEdge& own = graph_.edges[edge];
        const Index layer = layers_.vertices[own.from.node].layer;
        const auto [skyline, isNew] = skylines.try_emplace(layer);
        if (isNew)
            for (const Index vertex : layers_.layers[layer].vertices)
                skyline->second.drop(places_[vertex], places_[vertex] + 1, archGap - layers_.vertices[vertex].room.top);
        const double thickness = archGap + own.label.y;
        const auto [first, last] = std::minmax(places_[own.from.node], places_[own.to.node]);
        const double top = -skyline->second.drop(first + 0.5, last + 0.5, thickness) - thickness;
        for (const std::size_t which : {0, 1}) {
            const std::size_t index = (which == 0 ? own.from : own.to).node;
            Vertex& node = layers_.vertices[index];
            Polyline& stub = layers_.strands[edge].stubs[which];
            stub = {{0, node.box.top}, {0, top + own.label.y / 2}};
            node.room.top = std::min(node.room.top, top);
            arches_[index].push_back({&stub, which == 0 ? span : -span});
        }
    }

    /// Spreads the free ends on one side, between `before` and `after` other ports. The main flow gets the middle, and
    /// elbows that run back lie beside it.
    void spreadEnds(const Vertex& node, std::vector<Index> links, LinkEnd Link::* end, std::size_t before = 0,
                    std::size_t after = 0)
    {
        std::erase_if(links, [&](Index link) { return (layers_.links[link].*end).isFixed; });
        const auto isMain = [&](Index link) { return !layers_.isReturningElbow(layers_.links[link]); };
        const auto backOnLeft = std::ranges::find_if(links, isMain) - links.begin();
        const auto backOnRight = std::ranges::find_if(links | std::views::reverse, isMain) - links.rbegin();
        if (before + after == 0)
            (backOnLeft < backOnRight ? before : after) = std::abs(backOnLeft - backOnRight);
        for (std::size_t i = 0; i < links.size(); ++i)
            (layers_.links[links[i]].*end).offset =
                offsetOfPort(layers_, node, before + i, before + links.size() + after);
    }

    void spread(Index index)
    {
        const Vertex& node = layers_.vertices[index];
        spreadEnds(node, node.down, &Link::upper);

        // Arches take the outer ports of the top, and the shortest the outermost.
        const auto isFree = [&](Index link) { return !layers_.links[link].lower.isFixed; };
        const std::size_t count = std::ranges::count_if(node.up, isFree) + arches_[index].size();
        std::size_t onTheLeft = 0;
        std::size_t onTheRight = 0;
        for (const ArchEnd& arch : arches_[index]) {
            const double offset =
                offsetOfPort(layers_, node, arch.span < 0 ? onTheLeft++ : count - ++onTheRight, count);
            for (Point& point : *arch.stub)
                point.x = offset;
        }
        spreadEnds(node, node.up, &Link::lower, onTheLeft, onTheRight);
        for (const Index link : node.up)
            layers_.links[link].lower.isFixed |= !arches_[index].empty();
    }

    Layers& layers_;
    const LayoutGraph& graph_;
    std::vector<Index> places_;
    std::vector<Index> nodePlaces_;            ///< The same, not counting borders.
    std::vector<std::vector<ArchEnd>> arches_; ///< By node, from the shortest.
};

} // namespace

void placePorts(Layers& layers)
{
    PortPlacer(layers).placeAll();
}

double offsetOfPort(const Layers& layers, const Vertex& node, std::size_t index, std::size_t count)
{
    const double usable = layers.graph->nodes[node.subject].outline == NodeOutline::Boxy ? 0.9 : 0.6;
    const double gap = std::min(widestPortGap, node.box.width() * usable / static_cast<double>(count));
    // Whole numbers let two ports be brought exactly in line.
    return (gap < 4 ? gap : 2 * std::floor(gap / 2)) *
           (static_cast<double>(index) - static_cast<double>(count - 1) / 2);
}

} // namespace nearside::layout
