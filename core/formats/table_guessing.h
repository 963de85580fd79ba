#pragma once

#include "core/formats/delimited_text.h"

#include <span>

// What delimited text does not say of itself.
namespace nearside {

[[nodiscard]] std::size_t filledCellsIn(const TextRow& row);

/// The tab, the semicolon or the comma: whichever splits the first rows most evenly. A tab if none splits them.
[[nodiscard]] char likeliestSeparator(std::string_view text);

/// False for prose, lists, code and columns of numbers, which have those characters too.
[[nodiscard]] bool readsAsTable(std::string_view text, char separator);

/// True if there are words in every cell of the first row, but perhaps the corner, and other rows follow.
[[nodiscard]] bool startsWithHeader(std::span<const TextRow> rows);

/// For each column, whether it has numbers and nothing else.
[[nodiscard]] std::vector<bool> numericColumns(std::span<const TextRow> rows);

} // namespace nearside
