#pragma once

#include "core/document/document.h"
#include "core/render/sheet_fit.h"

#include <QStringList>

class QPrinter;
class QWidget;

namespace nearside {

struct PrintOptions {
    /// Even at true size, a page with no paper of its own is shrunk if the sheet would cut it off.
    PaperFit fit = PaperFit::TrueSize;
    /// Otherwise each page asks the printer for its own paper, if it has any.
    bool keepsPrintersPaper = false;
    bool blackAndWhite = false; ///< As if every page were.
};

/// Prints the pages that the printer's range asks for. `current` is the page being edited.
/// Returns a warning for each page that is cut off, shrunk unasked, or left out.
QStringList printDiagram(QPrinter& printer, const Document& document, std::size_t current,
                         const PrintOptions& options = {});

/// Previews every page, starting at `page`, and offers to print.
void showPrintPreview(QWidget* parent, const Document& document, std::size_t page);

} // namespace nearside
