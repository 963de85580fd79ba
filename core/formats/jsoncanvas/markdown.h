#pragma once

#include "core/base/notes.h"
#include "core/document/label.h"

namespace nearside::jsoncanvas {

/// Obsidian's Markdown as formatted text, whose headings are sized from `fontSize`. Every line break counts.
[[nodiscard]] Label labelFromMarkdown(std::string_view markdown, double fontSize, Notes& notes);

} // namespace nearside::jsoncanvas
