#pragma once

#include "core/document/element.h"

namespace nearside {

/// Nothing unless the element is a table with that row. The rows of recent long tables are indexed, so asking once for
/// each line that is glued to one is quick. Safe to call from several threads.
[[nodiscard]] std::optional<std::size_t> indexOfRow(const Element& element, const Id& row);

/// The same for the row that `glue` points at, if it points at one.
[[nodiscard]] std::optional<std::size_t> indexOfRow(const Element& element, const Glue& glue);

} // namespace nearside
