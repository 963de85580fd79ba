#pragma once

#include "core/document/document_builder.h"
#include "core/formats/export.h"

// A carrier is a PNG or an SVG that has its diagram inside: a .nearside.png or a .nearside.svg.
namespace nearside {

[[nodiscard]] std::string writePngCarrier(const Document& document, const ExportOptions& options, ExportReport& report);
[[nodiscard]] std::string writeSvgCarrier(const Document& document, const ExportOptions& options, ExportReport& report);

[[nodiscard]] bool carriesDiagram(std::string_view bytes);
[[nodiscard]] Reading readCarriedDiagram(std::string_view bytes);

/// The options that would write the picture that was read again: whole, at its scale, on its background and page.
[[nodiscard]] ExportOptions optionsOfCarrier(const Reading& reading);

} // namespace nearside
