#pragma once

#include "core/figure/figure.h"

namespace nearside {

/// Parallel lines that lie alike all over the page, so those of neighbouring areas line up.
struct Hatch {
    double degrees = 45; ///< Anticlockwise from level.
    double spacing = 1;
    /// For lines that are to be dashed: each starts at a multiple of this, and every other row half of it further on.
    double period = 0;
    double dash = 0; ///< How long those dashes are. What is left of one that an edge cuts is a line of its own.

    /// The stretches that lie inside `area`, and in none of the convex `gaps`. Unless `wanted` is empty, those that
    /// miss it may be left out.
    [[nodiscard]] Path linesOver(std::span<const Polyline> area, std::span<const Polyline> gaps = {},
                                 const Rect& wanted = {}) const;
};

/// Thin slanting lines over the inside of `area`. A vast area has them further apart. Unless `wanted` is empty, those
/// that miss it may be left out.
[[nodiscard]] PaintedPath hatchingOf(const Path& area, const Style& style, const Rect& wanted = {});

/// How wide those lines are.
[[nodiscard]] double hatchWidthOf(const Style& style);

/// A point well inside `area`, even if that is a crescent or a ring.
[[nodiscard]] Point roomyPointIn(const Path& area);

} // namespace nearside
