#pragma once

#include "core/text/text_layout.h"

#include <limits>

// The size of text, found without any font but that of formulas. That is far quicker than a layout, and the same on
// every machine, so a page is indexed without laying out its text, and an import gives the same bytes everywhere.
namespace nearside {

/// A size that the box of the label's layout does not exceed.
[[nodiscard]] Vector textSizeAtMost(const Label& label, const Style& style, const TextRoom& room = {});

/// About how wide the longest line is when nothing wraps. Spaces at its end count.
[[nodiscard]] double likelyWidth(const Label& label, const Style& style);
[[nodiscard]] double likelyWidth(std::string_view text, const Style& style);
/// Zero for a character that takes no room of its own, such as an accent.
[[nodiscard]] double likelyWidth(char32_t character, const Style& style);

/// About how high the label is when it wraps at `width`.
[[nodiscard]] double likelyHeight(const Label& label, const Style& style,
                                  double width = std::numeric_limits<double>::infinity());

} // namespace nearside
