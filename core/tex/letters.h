#pragma once

#include "core/tex/box.h"

// Boxes of characters, at their natural size.
namespace nearside::tex {

[[nodiscard]] Box boxOf(const Symbol& symbol, const Manner& manner);
[[nodiscard]] Box boxOf(const Text& text, const Manner& manner);
/// A sum or an integral sign, which is larger in a display.
[[nodiscard]] Box bigOperatorOf(char32_t code, const Manner& manner);

} // namespace nearside::tex
