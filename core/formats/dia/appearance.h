#pragma once

#include "core/base/notes.h"
#include "core/document/style.h"
#include "core/formats/dia/properties.h"

namespace nearside::dia {

/// An object's stroke, fill, arrowheads and font, whichever library it is from.
[[nodiscard]] Style styleOf(const Properties& object, Notes& notes);

/// `height` is from one line of text to the next.
void setFont(Style& style, const Property& font, double height);

/// Text that knows its own place.
struct TextBlock {
    std::string text;
    Point top; ///< Of its first line: the left end, the middle or the right end, as it is aligned.
    double height = 0;
};

/// The text in an object's "text" composite, or in any other. Sets the style's font, colour and alignment to match.
/// A text that has no place of its own stands on `baseline`.
[[nodiscard]] std::optional<TextBlock> takeText(Style& style, const Properties& composite, Point baseline);

/// The block for `text` in that style, whose first line stands on `baseline`.
[[nodiscard]] TextBlock blockAt(std::string text, const Style& style, Point baseline);

} // namespace nearside::dia
