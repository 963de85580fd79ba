#pragma once

#include "core/document/document_builder.h"

namespace nearside {

/// True for draw.io's XML, and for an SVG or a PNG that carries it, damaged or not.
[[nodiscard]] bool isDrawio(std::string_view bytes);

/// Throws an `Error` with the place and the cause.
[[nodiscard]] Reading readDrawio(std::string_view bytes);

/// An uncompressed `.drawio` file. The same document gives the same bytes. What the file loses or simplifies is noted.
[[nodiscard]] std::string writeDrawio(const Document& document, Notes& notes);
[[nodiscard]] std::string writeDrawio(const Document& document);

} // namespace nearside
