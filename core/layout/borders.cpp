#include "core/layout/borders.h"

#include "core/layout/relaxing.h"

#include <algorithm>
#include <map>
#include <set>

namespace nearside::layout {
namespace {

constexpr double mostWidening = 90;

/// `way` is -1 for the left borders, and 1 for the right. Places are measured that way.
void alignBordersOnOneSide(Layers& layers, double way)
{
    const std::size_t count = layers.graph->nodes.size();
    const Role role = way < 0 ? Role::Opening : Role::Closing;
    std::vector<double> places(count);
    std::vector<double> limits(count, std::numeric_limits<double>::infinity());
    std::map<Index, std::set<double>> placesByParent;
    for (const Layer& layer : layers.layers) {
        for (std::ptrdiff_t i = 0; i < std::ssize(layer.vertices); ++i) {
            const Vertex& border = layers.vertices[layer.vertices[i]];
            if (border.role != role)
                continue;
            places[border.subject] = way * border.x;
            placesByParent[layers.nest->parentOf(border.subject)].insert(way * border.x);
            const std::ptrdiff_t outside = way < 0 ? i - 1 : i + 1;
            if (outside < 0 || outside == std::ssize(layer.vertices))
                continue;
            const Vertex& next = layers.vertices[layer.vertices[outside]];
            const double distance =
                way < 0 ? distanceBetween(layers, next, border) : distanceBetween(layers, border, next);
            // A door may lie over its neighbours, so it says nothing of the room that there is.
            limits[border.subject] =
                std::min(limits[border.subject], next.role == Role::Door ? way * border.x : way * next.x - distance);
        }
    }
    for (Vertex& border : layers.vertices) {
        if (border.role != role)
            continue;
        const double own = places[border.subject];
        const double furthest = std::clamp(limits[border.subject], own, own + mostWidening);
        border.x = way * *std::prev(placesByParent[layers.nest->parentOf(border.subject)].upper_bound(furthest));
    }
}

} // namespace

void alignBorders(Layers& layers)
{
    for (const double way : {-1, 1})
        alignBordersOnOneSide(layers, way);
}

} // namespace nearside::layout
