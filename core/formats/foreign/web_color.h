#pragma once

#include "core/base/color.h"
#include "core/base/notes.h"

namespace nearside {

/// A colour as CSS spells it: in hex, by name, or as `rgb(…)`. Empty text gives `fallback`, and so, with a note, does
/// anything else.
[[nodiscard]] Color webColor(std::string_view text, Color fallback, Notes& notes);

} // namespace nearside
