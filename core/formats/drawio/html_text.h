#pragma once

#include "core/base/notes.h"
#include "core/document/label.h"

namespace nearside::drawio {

/// The line of text that divides a class box.
inline constexpr std::string_view ruleLine = "--";

/// The text that a browser would show, formatted against `style`, with a line of `rule` for each `<hr>`. Nothing that
/// the HTML names is loaded.
[[nodiscard]] Label readHtml(std::string_view html, const Style& style, std::string_view rule, Notes& notes);

/// HTML that shows the label literally. With `rules`, each `ruleLine` becomes an `<hr>`.
[[nodiscard]] std::string htmlOf(const Label& label, bool rules);

/// Our name for the first family in a CSS list.
[[nodiscard]] std::string fontFromCss(std::string_view families);
[[nodiscard]] std::string cssFontOf(std::string_view font);

} // namespace nearside::drawio
