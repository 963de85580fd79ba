#pragma once

#include "core/document/kinds/table.h"

namespace nearside {

/// Nothing unless all the text is one Markdown table. Throws `Error` past the limits of a table.
[[nodiscard]] std::optional<TableBody> markdownTable(std::string_view text);

} // namespace nearside
