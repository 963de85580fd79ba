#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace nearside {

using Fields = std::vector<std::string_view>;

/// A row's fields, without the spaces and quotes round them or the empty ones at its ends.
/// A space as the separator stands for any run of spaces and tabs.
[[nodiscard]] Fields fieldsOf(std::string_view row, char separator);

/// A number as people type it: `1.5`, `1,5`, `−2`, `1/3` or `2√3/3`.
[[nodiscard]] std::optional<double> typedNumber(std::string_view field);

/// True for a field that is meant as a number, whether or not it is a sound one.
[[nodiscard]] bool startsLikeNumber(std::string_view field);

} // namespace nearside
