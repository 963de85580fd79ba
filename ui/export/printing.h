#pragma once

#include "core/document/document.h"

class QPrinter;
class QWidget;

namespace nearside {

/// Prints the pages that the printer's range asks for, each fitted to one sheet. `current` is the page being edited.
void printDiagram(QPrinter& printer, const Document& document, std::size_t current);

/// Previews every page, starting at `page`, and offers to print.
void showPrintPreview(QWidget* parent, const Document& document, std::size_t page);

} // namespace nearside
