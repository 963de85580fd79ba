// Cuts a graph into pieces that can be laid out alone, and puts their layouts together.
#include "core/layout/layout.h"

#include "core/base/progress.h"
#include "core/geometry/transform.h"
#include "core/layout/nest.h"
#include "core/layout/piece.h"

#include <algorithm>
#include <ranges>

namespace nearside::layout {
namespace {

/// Pieces stand side by side, and start a new row where the whole would be much wider than a screen's proportions.
constexpr double screenProportions = 1.6;
constexpr double shortestRow = 800;

/// From a layout that runs downwards to one that runs that way.
Transform turnFor(Direction direction)
{
    return {runsSideways(direction) ? Vector{0, 1} : Vector{1, 0}, vectorOf(direction), {}};
}

Vector sizeAfter(const Transform& turn, Vector size)
{
    return {std::abs(turn(size).x), std::abs(turn(size).y)};
}

/// The offsets that put the pieces in centred rows, in their order.
std::vector<Vector> offsetsInRows(const std::vector<GraphLayout>& pieces, const LayoutHints& hints, Direction direction)
{
    const auto hasEdges = [](const GraphLayout& piece) { return !piece.edges.empty(); };
    const double gap = hints.nodeGap * (std::ranges::any_of(pieces, hasEdges) ? 2 : 1);
    double area = 0;
    double longest = 0;
    for (const GraphLayout& piece : pieces) {
        area += (piece.bounds.width() + gap) * (piece.bounds.height() + gap);
        longest = std::max(longest, piece.bounds.width());
    }
    const double proportions = runsSideways(direction) ? 1 / screenProportions : screenProportions;
    longest = std::max({longest * 1.25, 1.3 * std::sqrt(area * proportions), shortestRow * std::min(proportions, 1.0)});

    std::vector<Vector> offsets;
    for (double top = 0; offsets.size() < pieces.size();) {
        const std::size_t first = offsets.size();
        Vector row{-gap, 0};
        for (std::size_t i = first; i < pieces.size() && row.x + gap + pieces[i].bounds.width() <= longest; ++i) {
            const Rect& bounds = pieces[i].bounds;
            offsets.push_back(Point{row.x + gap, top} - bounds.topLeft());
            row = {std::ceil(row.x + gap + bounds.width()), std::max(row.y, bounds.height())};
        }
        for (Vector& offset : std::span(offsets).subspan(first))
            offset.x -= std::round(row.x / 2);
        top += std::ceil(row.y) + gap;
    }
    return offsets;
}

/// The offsets that put each piece below the one before.
std::vector<Vector> offsetsInLine(const std::vector<GraphLayout>& pieces, const LayoutHints& hints)
{
    std::vector<Vector> offsets;
    offsets.reserve(pieces.size());
    for (double top = 0; const GraphLayout& piece : pieces) {
        offsets.push_back({-piece.bounds.centre().x, top - piece.bounds.top});
        top += std::ceil(piece.bounds.height()) + hints.nodeGap;
    }
    return offsets;
}

/// A container is *closed* if nothing ties its members to anything outside. They are then laid out first, in its own
/// direction, and it is one node to the rest. A *level* is what lies directly in one closed container, or in the page.
class Assembler {
public:
    explicit Assembler(const LayoutGraph& graph)
        : graph_(graph), nest_(graph.nodes), page_(countOf(graph.nodes)), isOpen_(graph.nodes.size()),
          levels_(graph.nodes.size() + 1), levelOf_(graph.nodes.size(), page_), indexInPiece_(graph.nodes.size()),
          result_{std::vector<Rect>(graph.nodes.size()), std::vector<LaidEdge>(graph.edges.size())}
    {
        findPieces();
    }

    GraphLayout assembled()
    {
        for (const Index node : nest_.outsideIn() | std::views::reverse)
            if (graph_.nodes[node].isContainer && !isOpen_[node])
                layOutLevel(node);
        layOutLevel(page_);

        // So far each level has coordinates of its own.
        const Rect all = levels_[page_].contents;
        levels_[page_].offset = Point{} - Point{std::floor(all.left), std::floor(all.top)};
        result_.bounds = all.moved(levels_[page_].offset);
        for (const Index node : nest_.outsideIn()) {
            Rect& box = result_.boxes[node] = result_.boxes[node].moved(levels_[levelOf_[node]].offset);
            if (!levels_[node].pieces.empty())
                levels_[node].offset = box.centre() - withPadding(node).centre();
        }
        for (std::size_t edge = 0; edge < graph_.edges.size(); ++edge)
            move(result_.edges[edge], Transform::translation(levels_[levelOf_[graph_.edges[edge].from.node]].offset));
        return std::move(result_);
    }

private:
    struct Piece {
        std::vector<Index> nodes;
        std::vector<Index> edges;
        LayoutHints hints;
    };
    struct Level {
        std::vector<Index> pieces;
        Direction direction = Direction::Down;
        Rect contents;
        Vector offset;
    };

    static void move(LaidEdge& edge, const Transform& by)
    {
        for (Point& point : edge.points)
            point = by(point);
        if (edge.label)
            edge.label = by(*edge.label);
    }

    void tie(std::size_t a, std::size_t b, DisjointSets& pieces)
    {
        const Index aroundBoth = nest_.around(a, b);
        for (const std::size_t end : {a, b})
            for (Index container = nest_.parentOf(end); container != aroundBoth; container = nest_.parentOf(container))
                isOpen_[container] = true;
        pieces.join(a, b);
    }

    /// Those of `nodes` that can have a rank, which are now in one piece.
    std::vector<std::size_t> tiedInRank(std::vector<std::size_t> nodes, DisjointSets& pieces)
    {
        std::erase_if(nodes, [&](std::size_t node) { return graph_.nodes[node].isContainer; });
        for (const std::size_t node : nodes)
            tie(nodes.front(), node, pieces);
        return nodes;
    }

    void findPieces()
    {
        DisjointSets joined(graph_.nodes.size());
        for (const LayoutEdge& edge : graph_.edges)
            if (!nest_.isInward(edge))
                tie(edge.from.node, edge.to.node, joined);
        LayoutHints hints = graph_.hints;
        for (std::vector<std::size_t>& nodes : hints.sameRank)
            nodes = tiedInRank(nodes, joined);
        hints.inFirstRank = tiedInRank(hints.inFirstRank, joined);
        hints.inLastRank = tiedInRank(hints.inLastRank, joined);

        levels_[page_].direction = graph_.hints.direction;
        for (const Index node : nest_.outsideIn()) {
            if (const Index parent = nest_.parentOf(node); parent != none) {
                levelOf_[node] = isOpen_[parent] ? levelOf_[parent] : parent;
                if (isOpen_[parent])
                    joined.join(node, parent);
            }
            levels_[node].direction = graph_.nodes[node].direction.value_or(levels_[levelOf_[node]].direction);
        }
        std::vector<Index> pieceOf(graph_.nodes.size());
        for (Index node = 0; node < graph_.nodes.size(); ++node) {
            if (joined.leaderOf(node) == node) {
                pieceOf[node] = countOf(pieces_);
                levels_[levelOf_[node]].pieces.push_back(pieceOf[node]);
                pieces_.push_back({.hints = {levels_[levelOf_[node]].direction, hints.nodeGap, hints.rankGap}});
            }
            pieceOf[node] = pieceOf[joined.leaderOf(node)];
            indexInPiece_[node] = countOf(pieces_[pieceOf[node]].nodes);
            pieces_[pieceOf[node]].nodes.push_back(node);
        }
        for (Index edge = 0; edge < graph_.edges.size(); ++edge)
            if (!nest_.isInward(graph_.edges[edge]))
                pieces_[pieceOf[graph_.edges[edge].from.node]].edges.push_back(edge);
        handOut(hints, pieceOf);
    }

    void handOut(const LayoutHints& hints, const std::vector<Index>& pieceOf)
    {
        for (const auto list : {&LayoutHints::inFirstRank, &LayoutHints::inLastRank, &LayoutHints::keepingOrder})
            for (const std::size_t node : hints.*list)
                (pieces_[pieceOf[node]].hints.*list).push_back(indexInPiece_[node]);
        for (std::vector<std::size_t> nodes : hints.sameRank) {
            if (nodes.empty())
                continue;
            LayoutHints& own = pieces_[pieceOf[nodes.front()]].hints;
            std::ranges::transform(nodes, nodes.begin(), [&](std::size_t node) { return indexInPiece_[node]; });
            own.sameRank.push_back(std::move(nodes));
        }
    }

    [[nodiscard]] Rect withPadding(Index container) const
    {
        const Rect& contents = levels_[container].contents;
        const Rect& padding = graph_.nodes[container].padding;
        return {contents.left + padding.left, contents.top + padding.top, contents.right + padding.right,
                contents.bottom + padding.bottom};
    }

    [[nodiscard]] LayoutNode turnedNode(Index index, const Transform& turn) const
    {
        LayoutNode node = graph_.nodes[index];
        node.parent = node.parent && isOpen_[*node.parent] ? std::optional(indexInPiece_[*node.parent]) : std::nullopt;
        node.isContainer = isOpen_[index];
        if (!levels_[index].pieces.empty())
            node.size = {std::max(node.size.x, 2 * std::ceil(withPadding(index).width() / 2)),
                         std::max(node.size.y, 2 * std::ceil(withPadding(index).height() / 2))};
        node.size = sizeAfter(turn, node.size);
        node.padding = turn(node.padding);
        node.caption = node.caption.empty() ? Rect{} : turn(node.caption);
        return node;
    }

    [[nodiscard]] LayoutGraph turnedGraph(const Piece& piece) const
    {
        const Transform turn = turnFor(piece.hints.direction).inverse();
        LayoutGraph turned{.hints = piece.hints};
        for (const Index node : piece.nodes)
            turned.nodes.push_back(turnedNode(node, turn));
        for (const Index index : piece.edges) {
            LayoutEdge& edge = turned.edges.emplace_back(graph_.edges[index]);
            edge.label = sizeAfter(turn, edge.label);
            for (LayoutEnd* end : {&edge.from, &edge.to}) {
                if (graph_.nodes[end->node].isContainer)
                    end->ports.clear();
                end->node = indexInPiece_[end->node];
                std::ranges::transform(end->ports, end->ports.begin(), [&](Point port) { return turn(port); });
                turned.nodes[end->node].stretches &= end->ports.empty();
            }
        }
        return turned;
    }

    void layOutLevel(Index index)
    {
        Level& level = levels_[index];
        std::vector<GraphLayout> layouts;
        for (const Index piece : level.pieces) {
            const double share = static_cast<double>(pieces_[piece].nodes.size()) / page_;
            const ProgressScope step(done_, done_ + share);
            layouts.push_back(layOutPiece(turnedGraph(pieces_[piece]), graph_.nodes.size() + graph_.edges.size()));
            done_ += share;
        }
        // Pieces stand across their direction. But who gives one to members with no edges wants them to follow it.
        const auto hasEdges = [&](Index piece) { return !pieces_[piece].edges.empty(); };
        const bool isLinedUp =
            index != page_ && graph_.nodes[index].direction && std::ranges::none_of(level.pieces, hasEdges);
        const std::vector<Vector> offsets =
            isLinedUp ? offsetsInLine(layouts, graph_.hints) : offsetsInRows(layouts, graph_.hints, level.direction);
        for (std::size_t i = 0; i < layouts.size(); ++i) {
            const Piece& piece = pieces_[level.pieces[i]];
            const Transform place = Transform::translation(offsets[i]).then(turnFor(level.direction));
            for (std::size_t node = 0; node < piece.nodes.size(); ++node)
                result_.boxes[piece.nodes[node]] = place(layouts[i].boxes[node]);
            for (std::size_t edge = 0; edge < piece.edges.size(); ++edge)
                move(result_.edges[piece.edges[edge]] = std::move(layouts[i].edges[edge]), place);
            level.contents = level.contents.united(place(layouts[i].bounds));
        }
    }

    const LayoutGraph& graph_;
    Nest nest_;
    Index page_; ///< The level of what lies in no closed container.
    std::vector<bool> isOpen_;
    std::vector<Level> levels_; ///< By closed container.
    std::vector<Index> levelOf_;
    std::vector<Piece> pieces_;
    std::vector<Index> indexInPiece_;
    GraphLayout result_;
    double done_ = 0;
};

} // namespace
} // namespace nearside::layout

nearside::GraphLayout nearside::layoutOf(const LayoutGraph& graph)
{
    return graph.nodes.empty() ? GraphLayout{} : layout::Assembler(graph).assembled();
}
