#pragma once

#include "core/base/notes.h"

namespace nearside::jsoncanvas {

/// Stands before the title of a callout.
inline constexpr std::string_view calloutTag = "<obsidian-callout>";

/// Obsidian's Markdown in the terms of CommonMark. Comments, front matter and block ids are dropped. Wikilinks, embeds,
/// highlights, callouts and footnotes become HTML tags. Code stays as it is.
[[nodiscard]] std::string commonMarkOf(std::string_view markdown, Notes& notes);

} // namespace nearside::jsoncanvas
