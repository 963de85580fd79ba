#pragma once

#include "core/document/kinds/table.h"

// Tables to and from text. A table that is read still lacks its place and its size: see `fitToParts`.
// Each reader throws `Error` past the limits of a table.
namespace nearside {

/// Text with tabs, commas or semicolons between its cells, or a Markdown table. Nothing for what may as well be prose,
/// a list, code or a column of numbers.
[[nodiscard]] std::optional<TableBody> tableFromText(std::string_view text);

/// Tab-separated text that is known to be cells, and so may be a single one. Blank rows and columns are kept.
[[nodiscard]] TableBody tableFromCopiedCells(std::string_view text);

/// The bytes of a .csv or .tsv file. Throws `Error` if it is empty, or is neither UTF-8 nor marked as UTF-16.
[[nodiscard]] TableBody tableFromFile(std::string_view bytes);

/// The cells' plain text, as spreadsheets paste it.
[[nodiscard]] std::string textOfCells(const TableBody& table, const CellRange& cells);

/// For cells that are copied within Nearside, where a formula stays one and other dollar signs stay text.
[[nodiscard]] std::string exactTextOfCells(const TableBody& table, const CellRange& cells);
[[nodiscard]] TableBody tableFromExactCells(std::string_view text);

} // namespace nearside
