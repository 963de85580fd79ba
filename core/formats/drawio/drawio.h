#pragma once

#include "core/document/document_builder.h"

namespace nearside {

/// True for draw.io's XML, and for an SVG, a PNG, a PDF, a web page or a link that carries it, damaged or not.
[[nodiscard]] bool isDrawio(std::string_view bytes);

/// Damaged cells and pages are left out, and noted. If that leaves nothing, or the file as a whole is damaged, it
/// throws an `Error` with the place and the cause.
[[nodiscard]] Reading readDrawio(std::string_view bytes);

/// An uncompressed `.drawio` file. The same document gives the same bytes. What the file loses or simplifies is noted.
[[nodiscard]] std::string writeDrawio(const Document& document, Notes& notes);

} // namespace nearside
