#pragma once

#include "core/formats/solids/point_set.h"

namespace nearside {

/// Reads a point a row, split by spaces, commas, semicolons or tabs, perhaps with a title, a header or names, as in
/// `A(0; 0; 1,5)`. Throws an `Error` that names the line.
[[nodiscard]] PointSet readTypedPoints(std::string_view text);

} // namespace nearside
