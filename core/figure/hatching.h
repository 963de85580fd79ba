#pragma once

#include "core/figure/figure.h"

namespace nearside {

/// Thin slanting lines over the inside of `area`. They lie alike all over the page, so those of neighbours line up,
/// but a vast area has them further apart. Unless `wanted` is empty, those that miss it may be left out.
[[nodiscard]] PaintedPath hatchingOf(const Path& area, const Style& style, const Rect& wanted = {});

/// How wide those lines are.
[[nodiscard]] double hatchWidthOf(const Style& style);

/// A point well inside `area`, even if that is a crescent or a ring.
[[nodiscard]] Point roomyPointIn(const Path& area);

} // namespace nearside
