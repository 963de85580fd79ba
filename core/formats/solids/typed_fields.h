#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace nearside {

using Fields = std::vector<std::string_view>;

/// A row's fields, without the spaces and quotes round them or the empty ones at its end.
/// A space as the separator stands for any run of spaces and tabs.
[[nodiscard]] Fields cellsOf(std::string_view row, char separator);
/// The same without the empty ones at its start.
[[nodiscard]] Fields fieldsOf(std::string_view row, char separator);

/// A number as people type it: `1.5`, `1,5`, `−2`, `1/3` or `2√3/3`.
[[nodiscard]] std::optional<double> typedNumber(std::string_view field);

/// True for a field that is meant as a number, whether or not it is a sound one.
[[nodiscard]] bool startsLikeNumber(std::string_view field);

/// True for words, as in "Table 2: the corners". False for what may be a point with a slip in it.
[[nodiscard]] bool readsAsTitle(std::string_view row);

/// Where a row's comment starts, or `npos`. That is at a #, unless it starts a spreadsheet's error such as `#REF!`.
[[nodiscard]] std::size_t commentIn(std::string_view row);

} // namespace nearside
