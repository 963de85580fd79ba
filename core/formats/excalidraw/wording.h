#pragma once

#include "core/document/label.h"

namespace nearside::excalidraw {

/// What a text element says, and how Excalidraw set it.
struct Wording {
    std::string typed;
    std::string wrapped;    ///< With a line break wherever a line ended.
    double width = 0;       ///< Of the text element, or 0 if that is not known.
    bool fillsWidth = true; ///< False if the author chose the width, and the longest line may be shorter.
};

/// For an element whose frame wraps its text. A word too long for that is broken, as in Excalidraw.
[[nodiscard]] Label labelWrappedByFrame(const Wording& wording, Style& style, double frameWidth);

/// For an element with no frame to wrap in. Lines end where they did in Excalidraw, and words stay whole in the text.
[[nodiscard]] Label labelWrappedAsSaved(const Wording& wording, Style& style);

} // namespace nearside::excalidraw
