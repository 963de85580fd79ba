#pragma once

#include "core/base/color.h"

#include <optional>
#include <string_view>

namespace nearside {

/// Reads a colour for every file format, option and field. It takes:
/// - "none", and the names of CSS;
/// - "#rgb", "#rrggbb" and "#rrggbbaa", with or without the "#", and "#rgba", "#rrrgggbbb" and "#rrrrggggbbbb";
/// - `rgb`, `hsl`, `hwb`, `lab`, `lch`, `oklab`, `oklch` and `color(srgb …)`, cut to the range of sRGB;
/// - `light-dark(…)` as its first colour, and `var(…)` as its fallback.
[[nodiscard]] std::optional<Color> parseColor(std::string_view text);

} // namespace nearside
