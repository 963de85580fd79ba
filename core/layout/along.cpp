#include "core/layout/along.h"

#include "core/layout/elbows.h"

#include <algorithm>

namespace nearside::layout {
namespace {

/// An elbow runs at least this far before it turns.
constexpr double leastLead = 14;
/// The gap grows so that slanting edges are no flatter than this, but only up to `mostGrowth` times itself.
constexpr double flattestSlope = 1.0 / 14;
constexpr double mostGrowth = 3;

/// Places what one layer has from its top to its bottom: the nodes, and the containers that start or end there.
class Band {
public:
    Band(Layers& layers, Layer& layer) : layers_(layers), layer_(layer) {}

    /// Moves the layer to start at `top`.
    void placeAt(double top)
    {
        const double reach = forEachContainer(true, [&](const Vertex& border, double membersTop) {
            const double own = membersTop + nodeOf(border).padding.top;
            layers_.boxes[border.subject].top = own;
            return own;
        });
        layer_.top = top;
        layer_.y = top - std::floor(reach);
        for (const Index index : layer_.vertices) {
            const Vertex& vertex = layers_.vertices[index];
            if (vertex.role == Role::Node)
                layers_.boxes[index] = vertex.box.moved({vertex.x, layer_.y});
            else if (vertex.role == Role::Opening && vertex.up.empty())
                layers_.boxes[vertex.subject].top += layer_.y;
            if (vertex.isBorder())
                (vertex.role == Role::Opening ? layers_.boxes[vertex.subject].left
                                              : layers_.boxes[vertex.subject].right) = vertex.x;
        }
        layer_.bottom = layer_.y + std::ceil(forEachContainer(false, [&](const Vertex& border, double membersBottom) {
                            Rect& box = layers_.boxes[border.subject];
                            box.bottom = std::max(layer_.y + membersBottom + nodeOf(border).padding.bottom,
                                                  box.top + nodeOf(border).size.y);
                            return box.bottom - layer_.y;
                        }));
    }

private:
    [[nodiscard]] const LayoutNode& nodeOf(const Vertex& vertex) const { return layers_.graph->nodes[vertex.subject]; }

    /// Calls `enclose(border, reach)` for each container that starts, or ends, in this layer, from the innermost out.
    /// It is told how far the members reach from the layer's middle, and says how far the container does. Returns how
    /// far anything does.
    double forEachContainer(bool atTop, const auto& enclose) const
    {
        std::vector<double> reaches{0};
        for (const Index index : layer_.vertices) {
            const Vertex& vertex = layers_.vertices[index];
            double reach = atTop ? vertex.room.top : vertex.room.bottom;
            if (vertex.role == Role::Opening) {
                reaches.push_back(0);
            } else if (vertex.role == Role::Closing) {
                reach = (atTop ? vertex.up : vertex.down).empty() ? enclose(vertex, reaches.back()) : reaches.back();
                reaches.pop_back();
            }
            reaches.back() = atTop ? std::min(reaches.back(), reach) : std::max(reaches.back(), reach);
        }
        return reaches.back();
    }

    Layers& layers_;
    Layer& layer_;
};

/// Places the tracks in the gap below `layer`, and returns how deep that gap is.
double placeGapBelow(Layers& layers, const Layer& layer, double usualDepth)
{
    const double tracks = assignTracks(layers, layer);
    double above = 0; // What the ends need, above the first track and below the last.
    double below = 0;
    double depth = usualDepth;
    std::vector<Link*> turning;
    for (const Index vertex : layer.vertices) {
        for (const Index index : layers.vertices[vertex].down) {
            Link& link = layers.links[index];
            if (link.edge == none)
                continue;
            const double upper = layers.vertices[link.upper.vertex].isPassage() ? 0 : layers.endOf(link.edge, 0).room;
            const double lower = layers.vertices[link.lower.vertex].isPassage() ? 0 : layers.endOf(link.edge, 1).room;
            const double step = std::abs(layers.xOf(link.lower) - layers.xOf(link.upper));
            depth = std::max(depth, upper + lower);
            if (!layers.isElbow(link)) {
                depth = std::max(depth, std::min(step * flattestSlope, usualDepth * mostGrowth));
            } else if (step > 0) {
                above = std::max({above, leastLead, upper});
                below = std::max({below, leastLead, lower});
                turning.push_back(&link);
            }
        }
    }
    depth = std::ceil(std::max(depth, above + tracks + below));
    for (Link* link : turning)
        link->turnY += layer.bottom + std::floor((depth + above - tracks - below) / 2);
    return depth;
}

} // namespace

void placeAlong(Layers& layers)
{
    double top = 0;
    for (std::size_t i = 0; i < layers.layers.size(); ++i) {
        Layer& layer = layers.layers[i];
        Band(layers, layer).placeAt(top);
        const bool isByLabels = layer.isForLabels || (i + 1 < layers.layers.size() && layers.layers[i + 1].isForLabels);
        top = layer.bottom + placeGapBelow(layers, layer, layers.graph->hints.rankGap * (isByLabels ? 0.4 : 1));
    }
}

} // namespace nearside::layout
