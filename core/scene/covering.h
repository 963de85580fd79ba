#pragma once

#include "core/document/element.h"

namespace nearside {

/// True for a stroke of that width that could be a marker's, or for one of the pen, which may be a scribble however
/// thin it is. Any other is only a line through something.
[[nodiscard]] bool mayBlackOut(const Element& element, double width);

/// True if `cover`, lying in front of a text in `box`, seems to be there to hide it. That is a wordless and opaque
/// shape or picture over all of the text, or over any of it a dark shape, one with no outline, or a marker's stroke.
[[nodiscard]] bool seemsToHide(const Element& cover, const Rect& box);

} // namespace nearside
