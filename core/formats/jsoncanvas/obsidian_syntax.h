#pragma once

#include "core/base/notes.h"
#include "core/formats/foreign/formula_shelf.h"

namespace nearside::jsoncanvas {

/// Stands before the title of a callout.
inline constexpr std::string_view calloutTag = "<obsidian-callout>";

/// Obsidian's Markdown in the terms of CommonMark. Comments, front matter and block ids are dropped. Wikilinks, embeds,
/// highlights, callouts and footnotes become HTML tags. Code stays as it is, and formulas go on the shelf.
[[nodiscard]] std::string commonMarkOf(std::string_view markdown, FormulaShelf& formulas, Notes& notes);

} // namespace nearside::jsoncanvas
