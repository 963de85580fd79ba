#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace nearside {

/// A row of a table that says what another editor's name means to us.
template <class Value>
struct Meaning {
    std::string_view name;
    Value value;
};

template <class Table>
[[nodiscard]] auto meaningOf(std::string_view name, const Table& table)
{
    const auto row = std::ranges::find(table, name, &Table::value_type::name);
    return row == table.end() ? std::nullopt : std::optional(row->value);
}

} // namespace nearside
