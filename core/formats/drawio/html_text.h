#pragma once

#include "core/base/notes.h"
#include "core/document/label.h"

namespace nearside::drawio {

/// The line of text that divides a class box.
inline constexpr std::string_view ruleLine = "--";
inline constexpr std::string_view noBreakSpace = "\u00a0";

/// What surrounds a label's HTML.
struct HtmlSetting {
    std::string_view rule;      ///< The line of text that stands for an `<hr>`.
    std::string_view direction; ///< "ltr" or "rtl". With any other, each paragraph follows its first letter.
    bool newlinesBreak = true;  ///< draw.io makes each a `<br>` before the browser sees it, unless told not to.
    bool wraps = false;
    bool math = false; ///< The page has MathJax.
};

/// The text that a browser would show, formatted against `style`. Nothing that the HTML names is loaded.
[[nodiscard]] Label readHtml(std::string_view html, const Style& style, const HtmlSetting& setting, Notes& notes);

/// HTML that shows the label literally, with the spacing and the word breaks of `style`, on a page that has MathJax.
/// With `rules`, each `ruleLine` becomes an `<hr>`.
[[nodiscard]] std::string htmlOf(const Label& label, const Style& style, bool rules = false);
/// That HTML for a page without MathJax, where no text needs to be hidden from it.
[[nodiscard]] std::string withoutMathGuards(const std::string& html);

/// The invisible character that makes a paragraph which starts with `text` run in that direction, if it needs one.
[[nodiscard]] std::string_view directionMark(std::string_view text, std::string_view direction);

/// Our name for the family that a browser here would take from a CSS list.
[[nodiscard]] std::string fontFromCss(std::string_view families);
[[nodiscard]] std::string cssFontOf(std::string_view font);

/// For text, where "none" would mean the usual colour.
[[nodiscard]] std::string cssColorOf(Color color);

} // namespace nearside::drawio
