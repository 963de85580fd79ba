#pragma once

#include "core/base/notes.h"
#include "core/document/label.h"
#include "core/formats/drawio/html_tag.h"

namespace nearside::drawio {

/// What holds for the text within an open tag.
struct HtmlScope {
    std::string name;
    TextFormat format;
    std::string_view direction;  ///< As `HtmlSetting` has it.
    std::string_view letterCase; ///< "uppercase", "lowercase", "capitalize", or empty.
    std::size_t indent = 0;      ///< In spaces.
    bool block = false;
    bool removed = false;   ///< It takes no room, and nothing within it can show.
    bool invisible = false; ///< A tag within it may show again.
    bool keepsSpaces = false;
    bool wraps = true;
    bool hasNoMath = false; ///< MathJax passes it by.

    /// The scope that `tag` opens within this one. What cannot be drawn is noted.
    [[nodiscard]] HtmlScope within(const HtmlTag& tag, const Style& style, Notes& notes) const;

    [[nodiscard]] bool showsText() const;
    /// `startsWord` says that a space or the start of a line comes before it.
    [[nodiscard]] std::string inLetterCase(std::string_view word, bool startsWord) const;
};

} // namespace nearside::drawio
