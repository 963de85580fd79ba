#pragma once

#include "core/document/kinds/table.h"

class QMimeData;

// Text with formulas, to and from the clipboard. Other programs get each formula between dollar signs, and what they
// put between dollar signs is one. Within Nearside, a "$x$" that was text stays text.
namespace nearside {

[[nodiscard]] std::unique_ptr<QMimeData> mimeDataOf(const Label& label);
/// True for such data, if its plain text might be read differently.
[[nodiscard]] bool isLabelWithDollars(const QMimeData& data);
/// The text of any data.
[[nodiscard]] Label labelIn(const QMimeData& data);

[[nodiscard]] std::string withPlainLineEnds(std::string_view text);
[[nodiscard]] Label labelOfPastedText(std::string_view text);

/// For a table of plain text.
[[nodiscard]] TableBody withFormulas(TableBody table);
/// As `tableFromText`, with formulas. Nothing if the commas of a formula would be taken for those between cells.
[[nodiscard]] std::optional<TableBody> tableOfPastedText(std::string_view text);

} // namespace nearside
