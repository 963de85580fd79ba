#pragma once

#include "core/plane/value.h"

namespace nearside::plane {

/// Polylines within `tolerance` of the part of `curve` that lies in `window`. They are broken at poles, jumps and gaps.
/// The work is bounded, however wild the curve is.
[[nodiscard]] std::vector<Polyline> traced(const Curve& curve, const Rect& window, double tolerance);

/// Values of the variable, in rising order, at which to look at a curve. Where its range has no end they lie thickest
/// round 0, and reach to about ±10,000.
[[nodiscard]] std::vector<double> samplesOf(const Curve& curve);

} // namespace nearside::plane
