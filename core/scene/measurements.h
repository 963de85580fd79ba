#pragma once

#include "core/scene/resolved_values.h"

namespace nearside {

/// What the dimension finds on `page`, from the present values of its targets.
[[nodiscard]] Measurement measurementOn(const Page& page, const ResolvedValues& values, const DimensionBody& dimension);

} // namespace nearside
