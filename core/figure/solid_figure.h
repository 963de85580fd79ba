#pragma once

#include "core/figure/figure.h"

namespace nearside {

/// Its faces, sections and edges, from back to front.
[[nodiscard]] std::vector<PaintedPath> paintedPathsOf(const SolidBody& solid, const Style& style);
[[nodiscard]] Path solidSilhouette(const SolidBody& solid);

/// Where a point of the solid is on the page.
[[nodiscard]] Point pagePointOf(const SolidBody& solid, const SolidPoint& point);

/// An edge as it is drawn, for snapping and glue.
struct DrawnEdge {
    int from = 0;
    int to = 0;
    Line line;
};
[[nodiscard]] std::vector<DrawnEdge> drawnEdgesOf(const SolidBody& solid);

/// The point of the solid that is drawn at `t` along `edge.line`. In perspective it has another `t`.
[[nodiscard]] SolidPoint solidPointAt(const SolidBody& solid, const DrawnEdge& edge, double t);

} // namespace nearside
