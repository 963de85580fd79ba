#pragma once

#include "ui/text_pane/page_text.h"

// Brings text that somebody typed in line with the drawing, and keeps as much of it as can be kept.
namespace nearside {

/// `was` and `is` are the page written afresh, before and after it changed. The result says what `is` says, but in
/// whatever `own` differed from `was` and the change did not touch.
[[nodiscard]] PageText patched(const PageText& own, const PageText& was, const PageText& is);

/// `text` with the edit that made `unfinished` of `sound`. If the lines that it changed are gone, its own come last, as
/// comments.
[[nodiscard]] std::string withUnfinishedLines(const std::string& text, const std::string& sound,
                                              const std::string& unfinished);

} // namespace nearside
