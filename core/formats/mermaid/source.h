#pragma once

#include "core/formats/mermaid/scanner.h"

// What comes before the reader of any one kind of diagram. Nothing here moves a byte, so every place stays true.
namespace nearside::mermaid {

/// With '\n' for every end of a line, and plain spaces for indentation and for no-break spaces outside quotes. Only
/// bytes that are not UTF-8, which become replacement characters, change its length.
[[nodiscard]] std::string plainLinesOf(std::string_view bytes, Notes& notes);

/// Takes the front matter, if there is any, and returns its title.
[[nodiscard]] std::string takeFrontMatter(Scanner& in, Notes& notes);

/// Puts spaces in place of directives, and of lines that are comments.
void blankComments(std::string& text, TextRange range, Notes& notes);

} // namespace nearside::mermaid
