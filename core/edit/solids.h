#pragma once

#include "core/edit/selection.h"

namespace nearside {

/// Puts another solid in the frame of the one in `slot`. Lines that were glued to its vertices and edges stay glued if
/// it is built the same way or just one vertex changed, and are otherwise freed where they were.
[[nodiscard]] Change replaceSolid(const Scene& scene, Slot slot, SolidBody solid);

/// True if both ends are held by one solid, or by lines between its points, and the line runs inside or behind it.
[[nodiscard]] bool isHiddenInSolid(const Page& page, const LineBody& line);

} // namespace nearside
