#pragma once

#include "core/render/grounds.h"

namespace nearside {

/// Where hatching gives way to words.
struct TextGap {
    Polyline outline;
    Rect bounds;
};

/// Text in black and white.
struct InkedTexts {
    std::vector<PlacedText> texts;
    std::vector<TextGap> gaps;
    std::vector<PaintedPath> plates; ///< White, to go behind words that lie only partly on black.
};

/// Ink of this colour was chosen for a dark picture, and so becomes white on one.
[[nodiscard]] constexpr bool isLightInk(Color color)
{
    return color.luma() > 160;
}

/// The element's texts in black, or in white where they lie on black, without the words that do not show in colour.
[[nodiscard]] InkedTexts inkedTextsOf(Slot slot, Grounds& grounds);

} // namespace nearside
