#pragma once

#include "core/document/document_builder.h"
#include "core/formats/export.h"

class QImage;

// Diagrams as pictures, and pictures as diagrams.
namespace nearside {

struct Sheet;

[[nodiscard]] std::string writePng(const Document& document, const ExportOptions& options, ExportReport& report);
[[nodiscard]] std::string writeSvg(const Document& document, const ExportOptions& options, ExportReport& report);
[[nodiscard]] std::string writePdf(const Document& document, const ExportOptions& options, ExportReport& report);
[[nodiscard]] std::string writeTikzPicture(const Document& document, const ExportOptions& options,
                                           ExportReport& report);
/// Its page is the diagram's paper, if the drawing fits on that.
[[nodiscard]] std::string writeTikzDocument(const Document& document, const ExportOptions& options,
                                            ExportReport& report);

/// The page as it is shown, with the elements, the scale and the background that `options` ask for.
[[nodiscard]] Sheet sheetOf(const Page& page, const ExportOptions& options);
/// Puts the sheet on the paper that a PDF with those options has, if it has any. A selection leaves the page's behind.
void putOnPdfPaper(Sheet& sheet, const ExportOptions& options);
/// Its pixels, which know how large they are meant to be.
[[nodiscard]] QImage pngImageOf(const Sheet& sheet);
inline constexpr double unitsPerMetre = 96 / 0.0254;

[[nodiscard]] bool isPictureFile(std::string_view bytes);
/// A diagram that holds just that picture.
[[nodiscard]] Reading readPictureFile(std::string_view bytes);

} // namespace nearside
