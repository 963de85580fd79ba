#pragma once

#include "core/layout/layers.h"

namespace nearside::layout {

/// Routes the straight and the curved edges, once everything has its place. Within each layer an edge keeps to a
/// stretch that is its alone, so it meets no node, and crosses just the edges that the order of the layers makes it.
class SlantRouter {
public:
    explicit SlantRouter(const Layers& layers);

    /// From its upper end to its lower, in the form that `LaidEdge` has.
    [[nodiscard]] Polyline routeOf(Index edge) const;

private:
    /// A level stretch that the edge must pass through.
    struct Gate {
        double y = 0;
        double left = 0;
        double right = 0;
        bool startsGap = false; ///< From here to the next it is between layers, and free to curve.
    };

    void addGatesOfEnd(std::vector<Gate>& gates, Index edge, std::size_t which) const;
    [[nodiscard]] std::vector<Gate> gatesOf(Index edge) const;
    [[nodiscard]] static Polyline tautThrough(const std::vector<Gate>& gates);

    const Layers& layers_;
    std::vector<std::array<double, 2>> stretches_; ///< By vertex: its left and its right.
};

/// The points of Béziers that follow a polyline, with round corners.
[[nodiscard]] Polyline curveAlong(const Polyline& corners);

} // namespace nearside::layout
