#pragma once

#include <string>
#include <string_view>

namespace nearside::mermaid {

/// Markdown with its emphasis as `<b>` and `<i>`, and without its escapes and blank lines. Mermaid shows all other
/// Markdown as it was typed, so a full parser would do too much.
[[nodiscard]] std::string withEmphasisAsHtml(std::string_view markdown);

} // namespace nearside::mermaid
