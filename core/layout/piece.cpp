#include "core/layout/piece.h"

#include "core/base/progress.h"
#include "core/layout/across.h"
#include "core/layout/along.h"
#include "core/layout/borders.h"
#include "core/layout/elbows.h"
#include "core/layout/ordering.h"
#include "core/layout/ports.h"
#include "core/layout/slants.h"

#include <algorithm>

namespace nearside::layout {
namespace {

/// A larger graph is ranked in only one way.
constexpr std::size_t mostForSecondRanking = 500;

Layers orderedLayersOf(const LayoutGraph& piece, const Nest& nest, std::size_t sizeOfWhole)
{
    std::vector<Ranking> rankings = rankingsOf(piece, nest);
    if (sizeOfWhole > mostForSecondRanking)
        rankings.resize(1);
    std::optional<Layers> best;
    Cost leastCost = 0;
    for (std::size_t i = 0; i < rankings.size() && (!best || leastCost > 0); ++i) {
        const ProgressScope step = stepOf(i, rankings.size());
        Layers layers(piece, nest, rankings[i]);
        if (const Cost cost = orderLayers(layers, sizeOfWhole); !best || cost < leastCost) {
            best = std::move(layers);
            leastCost = cost;
        }
    }
    return std::move(*best);
}

LaidEdge laidEdgeOf(const Layers& layers, const SlantRouter& slants, Index edge)
{
    const Strand& strand = layers.strands[edge];
    const EdgeForm form = layers.graph->edges[edge].form;
    LaidEdge laid;
    if (strand.run == Run::Level || strand.run == Run::Loop) {
        laid.points = layers.leadOf(edge, 0);
        std::ranges::reverse_copy(layers.leadOf(edge, 1), std::back_inserter(laid.points));
        if (form == EdgeForm::Curved)
            laid.points = curveAlong(laid.points);
    } else if (strand.run != Run::Unplanned) {
        laid.points = form == EdgeForm::Elbow ? elbowThrough(layers, edge) : slants.routeOf(edge);
    }
    if (strand.run == Run::Up)
        std::ranges::reverse(laid.points);
    if (strand.label != none)
        laid.label = layers.centreOf(strand.label);
    return laid;
}

} // namespace

GraphLayout layOutPiece(const LayoutGraph& piece, std::size_t sizeOfWhole)
{
    if (piece.nodes.size() == 1 && piece.edges.empty())
        return {{piece.nodes.front().box()}, {}, piece.nodes.front().box().united(piece.nodes.front().caption)};
    const Nest nest(piece.nodes);
    Layers layers = [&] {
        const ProgressScope ordering(0, 0.8);
        return orderedLayersOf(piece, nest, sizeOfWhole);
    }();
    const ProgressScope placing(0.8, 1);
    for (const auto pass : {placePorts, placeAcross, alignBorders, straightenElbows, placeAlong}) {
        pass(layers);
        stopIfCancelled();
    }

    GraphLayout result{layers.boxes};
    const SlantRouter slants(layers);
    for (Index edge = 0; edge < piece.edges.size(); ++edge) {
        result.edges.push_back(laidEdgeOf(layers, slants, edge));
        result.bounds = result.bounds.united(Rect::bounding(result.edges.back().points));
        reportProgress(static_cast<double>(edge) / static_cast<double>(piece.edges.size()));
    }
    for (const Layer& layer : layers.layers) {
        for (const Index index : layer.vertices) {
            const Vertex& vertex = layers.vertices[index];
            result.bounds = result.bounds.united(
                {vertex.x + vertex.room.left, layer.top, vertex.x + vertex.room.right, layer.bottom});
        }
    }
    return result;
}

} // namespace nearside::layout
