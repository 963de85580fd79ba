#pragma once

#include "core/document/label.h"
#include "core/formats/drawio/html_tag.h"

namespace nearside::drawio {

/// How the text within `tag` looks, given how it looks outside. What equals `style` is left unset.
[[nodiscard]] TextFormat formatWithin(const HtmlTag& tag, TextFormat format, const Style& style);

/// The space that a browser leaves above the heading or paragraph that `html` starts with.
[[nodiscard]] double leadingMarginOf(std::string_view html, double fontSize);

/// Unsets all in `format` that `style` says already.
void dropRepeats(TextFormat& format, const Style& style);

} // namespace nearside::drawio
