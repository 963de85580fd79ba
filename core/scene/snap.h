#pragma once

#include "core/scene/scene.h"

#include <functional>

namespace nearside {

/// In order of priority.
enum class SnapKind { Endpoint, Port, Shape, Intersection, Midpoint, OnLine, Grid, None };

struct Snap {
    Point point;
    SnapKind kind = SnapKind::None;
    std::optional<Glue> glue; ///< What would keep a line's end at this place.
};

struct SnapOptions {
    double radius = 0;
    double grid = 0; ///< The spacing, or zero for none.
    /// For a connector: anywhere on a shape will do, and the end floats. A plain line takes only the outline.
    bool intoShapes = false;
    std::function<bool(Slot)> ignores = [](Slot) { return false; };
};

/// The best place near `point`: of the first kind that is within reach, the nearest.
[[nodiscard]] Snap snapPoint(const Scene& scene, Point point, const SnapOptions& options);

[[nodiscard]] Point snapToGrid(Point point, double spacing);

} // namespace nearside
