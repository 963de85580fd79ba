#pragma once

#include "core/render/grounds.h"

namespace nearside {

/// Text in black and white.
struct InkedTexts {
    std::vector<PlacedText> texts;
    std::vector<Polyline> gaps;      ///< Where hatching gives way to them.
    std::vector<PaintedPath> plates; ///< White, to go behind words that lie only partly on black.
};

/// The element's texts in black, or in white where they lie on black, without the words that do not show in colour.
[[nodiscard]] InkedTexts inkedTextsOf(Slot slot, Grounds& grounds);

} // namespace nearside
