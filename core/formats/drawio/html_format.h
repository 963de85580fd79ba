#pragma once

#include "core/document/label.h"
#include "core/formats/drawio/html_tag.h"

namespace nearside::drawio {

/// How the text within `tag` looks, given how it looks outside. What equals `style` is left unset.
[[nodiscard]] TextFormat formatWithin(const HtmlTag& tag, TextFormat format, const Style& style);

/// A length in pixels, such as "12pt", "1.5em" or "0".
[[nodiscard]] std::optional<double> cssLength(std::string_view text, double fontSize);

/// The colour behind what is within `tag`, if it gives one that shows.
[[nodiscard]] std::optional<Color> backgroundOf(const HtmlTag& tag);

/// Sets what only a whole label can have here, its line spacing and its word breaks, from the tags round its first
/// word.
void readOuterTags(std::string_view html, Style& style);

/// The space that a browser leaves above the heading or paragraph that `html` starts with.
[[nodiscard]] double leadingMarginOf(std::string_view html, double fontSize);

/// Unsets all in `format` that `style` says already.
void dropRepeats(TextFormat& format, const Style& style);

} // namespace nearside::drawio
