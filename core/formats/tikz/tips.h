#pragma once

#include "core/figure/figure.h"
#include "core/formats/tikz/coordinates.h"

namespace nearside::tikz {

/// An arrowhead as the library arrows.meta draws it.
struct Tip {
    std::string specification;
    Point point; ///< Where the line must end, since TikZ stops it short by itself.
};

/// Nothing unless `head` is an arrowhead that the library has, and sits on `line` where that stops at `end`.
[[nodiscard]] std::optional<Tip> tipOf(const PaintedPath& head, const PaintedPath& line, Point end,
                                       const Coordinates& coordinates);

/// The open figure, carried on to `point`.
[[nodiscard]] Path endingAt(const Path& figure, Point point);

} // namespace nearside::tikz
