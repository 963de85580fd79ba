#pragma once

#include "core/constructing/workbench.h"

namespace nearside {

/// Where a line turns about a point of a circle, its two crossings change numbers each time that it touches. So if both
/// things in `Intersect(a, b, n)` pass through a point by their making, this says whether the crossing is that point or
/// the other one. Any other recipe stays as it is.
[[nodiscard]] Recipe toldFromCommonPoint(Recipe recipe, const Workbench& bench);

} // namespace nearside
