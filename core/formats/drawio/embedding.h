#pragma once

#include <string>
#include <string_view>
#include <vector>

// Web pages and PDF files that draw.io exported carry their diagram. These find it, still packed or encoded.

namespace nearside::drawio {

/// True for HTML that holds draw.io's viewer.
[[nodiscard]] bool isViewerPage(std::string_view bytes);
/// One for each diagram on such a page. Throws `Error` if it has none, or only links to them.
[[nodiscard]] std::vector<std::string> diagramsInHtml(std::string_view html);

/// Empty if the bytes are no PDF, or carry none.
[[nodiscard]] std::string diagramInPdf(std::string_view bytes);

/// What follows the `#R` of a link that holds a whole diagram. Empty for any other text.
[[nodiscard]] std::string diagramInLink(std::string_view link);

} // namespace nearside::drawio
