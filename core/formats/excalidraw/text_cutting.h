#pragma once

#include "core/figure/label_placement.h"
#include "core/formats/excalidraw/wording.h"

namespace nearside::excalidraw {

/// Lines of a text that are aligned with each other.
struct TextPiece {
    std::string text;
    Rect box; ///< In the coordinates of the text's `LabelPlace`.
};

struct CutText {
    std::vector<TextPiece> pieces;
    bool isWhole = true;
};

/// The characters that lie wholly within `window`, a rectangle of the page. The others are in no piece.
[[nodiscard]] CutText textWithin(const Rect& window, const Wording& wording, const Style& style,
                                 const LabelPlace& place);

} // namespace nearside::excalidraw
