#pragma once

#include "core/scene/resolved_values.h"

namespace nearside {

/// What a construction sees in an element that is none: a line is a segment, a path or a shape with straight sides a
/// polygon, and a circle, an ellipse or an arc itself. Nothing else exists.
[[nodiscard]] plane::Value valueOfPlain(const Element& element, const Resolved& resolved = asStored);

/// What it sees where `glue` points. Any spot on a plain element is a point.
[[nodiscard]] plane::Value valueAt(const Page& page, const ResolvedValues& values, const Glue& glue);

/// The construction's value, from the present values of its inputs.
[[nodiscard]] plane::Value valueOf(const Page& page, const ResolvedValues& values,
                                   const ConstructionBody& construction);

/// Its `Constructed::toAxes`, from the present values of its inputs.
[[nodiscard]] std::optional<Transform> toAxesOf(const Page& page, const ResolvedValues& values,
                                                const ConstructionBody& construction);

} // namespace nearside
