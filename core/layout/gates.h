#pragma once

#include "core/geometry/polyline.h"

// Lines and curves that run downwards through a row of gates.
namespace nearside::layout {

/// A level stretch that an edge must pass through. The first and the last are single points.
struct Gate {
    double y = 0;
    double left = 0;
    double right = 0;
    bool startsGap = false; ///< From here to the next nothing is in the way. Otherwise there are walls between them.
};

/// Where the shortest way through the gates starts, bends and ends.
struct Bend {
    Point point;
    std::size_t gate = 0;
};
[[nodiscard]] std::vector<Bend> bendsThrough(std::span<const Gate> gates);

using Cubic = std::array<Point, 4>;
[[nodiscard]] Point pointOn(const Cubic& curve, double t);

/// A smooth curve through the bends that swings as wide as the gates let it. Its start, and its end, may have to be
/// upright.
[[nodiscard]] std::vector<Cubic> curveThrough(std::span<const Gate> gates, std::span<const Bend> bends,
                                              std::array<bool, 2> isUpright);

} // namespace nearside::layout
