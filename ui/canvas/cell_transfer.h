#pragma once

#include "ui/editor/editor.h"

class QMimeData;

// The cells of a table, to and from the clipboard.
namespace nearside {

void clearSelectedCells(Editor& editor, const QString& name);

/// True for what a spreadsheet, or one of our tables, has copied.
[[nodiscard]] bool holdsCells(const QMimeData& data);
/// Those cells. Throws `Error`.
[[nodiscard]] TableBody copiedCellsIn(const QMimeData& data);

/// Puts pasted text into the selected table, from the first selected cell on. A lone value fills all that are selected.
/// False if no cells are selected, or `data` has no text. Throws `Error`.
bool fillSelectedCells(Editor& editor, const QMimeData& data);

} // namespace nearside
