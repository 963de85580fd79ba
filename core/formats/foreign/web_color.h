#pragma once

#include "core/base/color.h"
#include "core/base/notes.h"

namespace nearside {

/// What `parseColor` makes of the text. Empty text gives `fallback`, and so, with a note, does text that is no colour.
[[nodiscard]] Color webColor(std::string_view text, Color fallback, Notes& notes);

} // namespace nearside
