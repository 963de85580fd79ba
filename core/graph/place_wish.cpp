#include "core/graph/place_wish.h"

#include "core/edit/making_room.h"
#include "core/figure/parts.h"

namespace nearside {
namespace {

constexpr double gapBetweenTopics = 12;

/// An edge between an arriving node and one that has its place.
struct Tether {
    Rect own;
    Rect other;
    double length = 0; ///< That it needs for itself and its label.
};

double lengthNeededBy(const GraphEdge& edge, const LayoutHints& hints, Direction direction)
{
    Vector label;
    edge.element.forEachLabel([&](const Label& words, std::size_t) {
        const Vector size = unwrappedSizeOf(words, *edge.element.style);
        label = {std::max(label.x, size.x), label.y + size.y};
    });
    return hints.rankGap + std::ceil(runsSideways(direction) ? label.x : label.y);
}

/// How far `box` reaches that way.
double reachAlong(const Rect& box, Vector way)
{
    return std::max(way.dot(box.topLeft() - Point{}), way.dot(box.bottomRight() - Point{}));
}

/// The step that takes `bounds` past all the other ends, and in line with the middle one.
Vector stepPast(const std::vector<Tether>& tethers, const Rect& bounds, Vector way)
{
    const Vector across = way.perpendicular();
    double along = -std::numeric_limits<double>::infinity();
    std::vector<double> asides;
    for (const Tether& tether : tethers) {
        along = std::max(along, reachAlong(tether.other, way) + tether.length + reachAlong(bounds, -way));
        asides.push_back(across.dot(tether.other.centre() - tether.own.centre()));
    }
    std::ranges::sort(asides);
    return way * along + across * ((asides[asides.size() / 2] + asides[(asides.size() - 1) / 2]) / 2);
}

/// For what is joined to nothing: beside the node before it in the text, or else at the head of its group or of the
/// page.
Vector stepWithoutNeighbours(const PlacedGraph& placed, std::size_t node, const Rect& bounds)
{
    const std::optional<std::size_t> parent = placed.graph.nodes[node].parent;
    const bool followsSibling = node > 0 && placed.graph.nodes[node - 1].parent == parent;
    if (const Rect sibling = followsSibling ? placed.boxOf(node - 1) : Rect{}; !sibling.empty())
        return sibling.centre() - bounds.centre();
    if (parent)
        return placed.boxOf(*parent).topLeft() - bounds.topLeft();
    const Rect all = placed.board.scene().reach();
    if (all.empty())
        return {};
    const Point corner = runsSideways(placed.directionAt(node)) ? all.at({0, 1}) : all.at({1, 0});
    return Point{std::round(corner.x), std::round(corner.y)} - bounds.topLeft();
}

/// A topic goes on away from the root.
Direction directionFromRoot(const PlacedGraph& placed, const Rect& parent)
{
    const Rect root = placed.boxOf(0);
    if (parent != root)
        return !root.empty() && parent.centre().x < root.centre().x ? Direction::Left : Direction::Right;
    int moreOnRight = 0;
    for (const std::size_t edge : placed.links.edges[0])
        if (const Rect branch = placed.boxOf(placed.graph.edges[edge].to.node); !branch.empty())
            moreOnRight += branch.centre().x < root.centre().x ? -1 : 1;
    return moreOnRight > 0 ? Direction::Left : Direction::Right;
}

} // namespace

Direction PlacedGraph::directionAt(std::size_t node) const
{
    for (auto group = graph.nodes[node].parent; group; group = graph.nodes[*group].parent)
        if (graph.nodes[*group].direction)
            return *graph.nodes[*group].direction;
    return graph.kind == GraphKind::MindMap ? Direction::Right : graph.hints.direction;
}

PlaceWish wishFor(const PlacedGraph& placed, std::span<const Arriving> arriving, const Rect& bounds)
{
    const Graph& graph = placed.graph;
    const std::size_t first = arriving.front().node;
    const std::optional<std::size_t> parent = graph.nodes[first].parent;
    const Rect home = parent ? placed.boxOf(*parent) : Rect{};
    PlaceWish wish{.direction = placed.directionAt(first), .gap = std::min(graph.hints.nodeGap, graph.hints.rankGap)};

    // From the strongest claim to the weakest: before it and after it in its own group, and then the same elsewhere.
    std::array<std::vector<Tether>, 4> tethers;
    for (const auto& [node, box] : arriving) {
        for (const std::size_t index : placed.links.edges[node]) {
            const GraphEdge& edge = graph.edges[index];
            const Rect other = placed.boxOf(edge.from.node == node ? edge.to.node : edge.from.node);
            const bool comesFirst = (edge.from.node == node) != edge.hints.upwards;
            if (!other.empty())
                tethers[(home.empty() || home.encloses(other) ? 0 : 2) + (comesFirst ? 1 : 0)].push_back(
                    {box, other, lengthNeededBy(edge, graph.hints, wish.direction)});
        }
    }
    const std::size_t claim = std::ranges::find_if_not(tethers, &std::vector<Tether>::empty) - tethers.begin();
    if (claim == tethers.size()) {
        wish.ideal = bounds.moved(stepWithoutNeighbours(placed, first, bounds));
    } else {
        wish.neighbour = tethers[claim].front().other;
        if (graph.kind == GraphKind::MindMap) {
            wish.direction = directionFromRoot(placed, wish.neighbour);
            wish.gap = gapBetweenTopics;
        }
        Vector way = vectorOf(wish.direction) * (claim % 2 == 0 ? 1 : -1);
        if (graph.nodes[first].element.extras->isAnnotation())
            way = runsSideways(wish.direction) ? Vector{0, way.x} : Vector{way.y, 0};
        wish.ideal = bounds.moved(stepPast(tethers[claim], bounds, way));
    }
    if (parent) {
        wish.container = placed.ids[*parent];
        const Rect room = roomFor(wish.ideal, *placed.board.find(wish.container));
        if (claim >= 2)
            wish.ideal = wish.ideal.moved(movedInto(room, home).topLeft() - room.topLeft());
    }
    return wish;
}

} // namespace nearside
