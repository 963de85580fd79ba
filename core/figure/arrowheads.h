#pragma once

#include "core/figure/figure.h"

namespace nearside {

/// The stroke along one open figure, stopped short of its arrowheads, and then those, at `headScale` of their size.
[[nodiscard]] std::vector<PaintedPath> strokeWithHeads(const Path& figure, const Style& style, double headScale = 1);

/// How much the heads must shrink to fit a line through `points`: 1 unless that is short.
[[nodiscard]] double headScaleFor(std::span<const Point> points, const Style& style);

/// Gives an open stroke flat ends, and makes it half its width longer at those that are to look square: its start,
/// and its end.
void squareOff(PaintedPath& stroke, std::array<bool, 2> ends);

/// The length of a plain arrowhead, which the other kinds are sized from.
[[nodiscard]] double headSize(const Style& style);

/// How much of a line that head covers.
[[nodiscard]] double headLength(Arrowhead head, const Style& style);

/// How far from the ends of a line its arrowheads can paint.
[[nodiscard]] double arrowheadReach(const Style& style);

} // namespace nearside
