#pragma once

#include "core/scene/resolved_values.h"

namespace nearside {

/// What a construction sees where `glue` points. A plain line is a segment, a path or a shape with straight sides a
/// polygon, and a circle, an ellipse or an arc itself. Any spot on such an element is a point. Nothing else exists.
[[nodiscard]] plane::Value valueAt(const Page& page, const ResolvedValues& values, const Glue& glue);

/// The construction's value, from the present values of its inputs.
[[nodiscard]] plane::Value valueOf(const Page& page, const ResolvedValues& values,
                                   const ConstructionBody& construction);

} // namespace nearside
