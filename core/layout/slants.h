#pragma once

#include "core/layout/gates.h"
#include "core/layout/layers.h"

namespace nearside::layout {

/// Routes the straight and the curved edges, once everything has its place. Within each layer an edge keeps to a
/// stretch that is its alone, so it meets no node, and hardly crosses any but the edges that the order of the layers
/// makes it.
class SlantRouter {
public:
    explicit SlantRouter(const Layers& layers);

    /// From its upper end to its lower, in the form that `LaidEdge` has.
    [[nodiscard]] Polyline routeOf(Index edge) const;

private:
    void addGatesOfEnd(std::vector<Gate>& gates, Index edge, std::size_t which) const;
    [[nodiscard]] std::vector<Gate> gatesOf(Index edge) const;

    const Layers& layers_;
    std::vector<std::array<double, 2>> stretches_; ///< By vertex: its left and its right.
};

/// The points of Béziers that follow a polyline, with round corners.
[[nodiscard]] Polyline curveAlong(const Polyline& corners);

} // namespace nearside::layout
