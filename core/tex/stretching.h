#pragma once

#include "core/tex/box.h"

// Brackets, root signs, arrows and braces of any length.
namespace nearside::tex {

/// The character with ink exactly `length` long, or longer if it cannot be so short. Its box is as high and deep as its
/// ink. One that runs across has its ink from x = 0 on, and keeps its height above the baseline.
[[nodiscard]] Box stretched(char32_t code, Axis axis, double length, const Manner& manner);

/// The least of the heights that TeX has brackets and root signs in that is at least `wanted`.
[[nodiscard]] double steppedHeight(double wanted, const Manner& manner);

/// A bracket at least so high, on the axis. With code 0 it is the small space that stands for none.
[[nodiscard]] Box delimiterBoxOf(char32_t code, double height, const Manner& manner);

/// The widest form of an accent that is no wider than `width`.
[[nodiscard]] const Glyph& wideAccentOf(char32_t code, double width, const Manner& manner);

} // namespace nearside::tex
