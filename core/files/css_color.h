#pragma once

#include "core/base/color.h"

namespace nearside {

/// Reads "none" and a colour as CSS spells it: in hex, by name, or as `rgb`, `hsl`, `hwb`, `lab`, `lch`, `oklab`,
/// `oklch` or `color(srgb …)`. One that sRGB cannot show is cut to its range.
[[nodiscard]] std::optional<Color> parseColor(std::string_view text);

} // namespace nearside
