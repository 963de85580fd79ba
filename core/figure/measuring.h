#pragma once

#include "core/document/units.h"
#include "core/figure/resolved.h"
#include "core/geometry/segment.h"

// The geometry of a dimension, apart from its style.
namespace nearside {

[[nodiscard]] Measurement measurementOf(Measure measure, const DimensionPoints& points, const Units& units = {});

/// The stretch that is measured, where the dimension draws it: between its two heads, or from a centre to its arc.
[[nodiscard]] Segment spanOf(Measure measure, const DimensionPoints& points, double offset);

/// The offset at which the dimension passes through `place`, or for a radius has its text nearest to it.
[[nodiscard]] double offsetThrough(Measure measure, const DimensionPoints& points, Point place);

/// Where an angle's two lines cross. For parallel ones, the first point.
[[nodiscard]] Point vertexOf(const DimensionPoints& angle);

} // namespace nearside
