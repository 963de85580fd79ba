#pragma once

#include "core/document/element.h"
#include "core/geometry/rect.h"
#include "core/pictures/svg_tree.h"

namespace nearside {

/// A run of text in an SVG picture that would not show if the picture lay on `color`.
struct BareText {
    Rect place; ///< The whole picture is from (0, 0) to (1, 1).
    Color color;
};

struct PrunedPicture {
    Picture picture;
    std::vector<BareText> bareTexts; ///< Those that it still holds.
};

/// The SVG without what cannot be seen in it: elements that paint nothing or lie under another, text and pictures that
/// change no pixel, and definitions and names that nothing uses. It becomes a PNG if it would look different without
/// them. It also loses `unwanted`, which are bare texts from an earlier call. Throws `Error`.
[[nodiscard]] PrunedPicture prunedSvg(const SvgTree& svg, std::span<const BareText> unwanted = {});

} // namespace nearside
