#pragma once

#include "core/document/document_builder.h"
#include "core/formats/export.h"

// Diagrams as pictures, and pictures as diagrams.
namespace nearside {

[[nodiscard]] std::string writePng(const Document& document, const ExportOptions& options);
[[nodiscard]] std::string writeSvg(const Document& document, const ExportOptions& options);
[[nodiscard]] std::string writePdf(const Document& document, const ExportOptions& options);

/// These carry the diagram itself as well.
[[nodiscard]] std::string writePngWithDiagram(const Document& document, const ExportOptions& options);
[[nodiscard]] std::string writeSvgWithDiagram(const Document& document, const ExportOptions& options);
/// The options that would write such a picture again as it is: whole, and at its scale, on its background and page.
[[nodiscard]] ExportOptions optionsOfCarrier(std::string_view bytes);
[[nodiscard]] bool carriesDiagram(std::string_view bytes);
[[nodiscard]] Reading readCarriedDiagram(std::string_view bytes);

[[nodiscard]] bool isPictureFile(std::string_view bytes);
/// A diagram that holds just that picture.
[[nodiscard]] Reading readPictureFile(std::string_view bytes);

} // namespace nearside
