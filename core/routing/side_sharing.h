#pragma once

#include "core/routing/elbow.h"

namespace nearside {

/// One of the lines that end on a box.
struct SideClaim {
    Rect towards;           ///< What is at its other end, or its port on this box.
    bool mayChoose = false; ///< It is an elbow that floats, and has no waypoints.
};

/// For the claim at `own`, how many others have each side before it chooses. Zeros if it has no two sides to choose
/// from.
///
/// Lines with no choice come first, and then those that their usual side suits best. Ties go by the order of `claims`.
[[nodiscard]] SideLoads loadsMetBy(const Rect& box, std::span<const SideClaim> claims, std::size_t own);

} // namespace nearside
