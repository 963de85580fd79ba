#pragma once

#include "core/document/style.h"
#include "core/geometry/path.h"

namespace nearside {

/// Half the length of a jump, and the height of its arc.
[[nodiscard]] inline double jumpRadius(const Style& style)
{
    return 4 + style.width;
}

/// One open figure with the style's jump at each of the `crossings`. Jumps that overlap become one.
[[nodiscard]] Path withJumps(const Path& figure, std::span<const Point> crossings, const Style& style);

} // namespace nearside
