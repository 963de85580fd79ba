#pragma once

#include "core/tex/setting.h"
#include "core/text/text_layout.h"

namespace nearside {

/// A formula as a line of text holds it: in units, from the left end of its own baseline.
struct SetFormula {
    std::vector<tex::Mark> marks;            ///< Each has a colour.
    std::shared_ptr<const TextLayout> words; ///< Null if it has no `tex::Words`.
    Rect box;                                ///< The room that it takes in its line.
    Rect ink;
    tex::Mode mode = tex::Mode::InText;
    bool hasMistake = false;
};

/// Where the coordinates of the span's formula start, in those of the layout.
[[nodiscard]] inline Vector formulaOffsetOf(const TextSpan& span, const TextLine& line)
{
    return line.origin - Point{} + Vector{span.left, -span.rise};
}

} // namespace nearside
