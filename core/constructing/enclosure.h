#pragma once

#include "core/constructing/pointed.h"

namespace nearside {

/// The smallest piece of the page round the pointer that the straight lines and circular arcs in `area` enclose. It is
/// given as `regionOf` takes it: its corners in order, with the conic between two where it is curved. Empty if there
/// is none, or the area is too crowded.
[[nodiscard]] std::vector<Operand> enclosureOf(const Pointed& pointed, const Rect& area);

} // namespace nearside
