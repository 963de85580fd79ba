#pragma once

#include "core/formats/drawio/cell_text.h"
#include "core/formats/foreign/seen_table.h"

namespace nearside::drawio {

// Keys that our writer adds to a table's style, so that it reads back the same.
inline constexpr std::string_view ourPresetKey = "nearsideTable";
inline constexpr std::string_view ourHeaderKey = "nearsideHeader";
inline constexpr std::string_view ourPaddingKey = "nearsidePadding";
inline constexpr std::string_view ourTitleKey = "nearsideTitle"; ///< The id of the row that the title stands for.

/// The table, class or entity that a vertex makes with all the vertices in it. None unless it is a table or a list, and
/// ours can hold and show all of it in `box`.
[[nodiscard]] std::optional<Element> readTable(const Cell& cell, const Rect& box, Context& context);

/// The same for a table that is known already. One with a title and a column of keys becomes an entity.
[[nodiscard]] std::optional<Element> tableOrEntityLike(SeenTable seen, bool hasTitle);

/// A table's style as far as its own cell tells it, with `fill` behind its rows.
[[nodiscard]] Style styleOfTable(const CellStyle& keys, const Rect& box, double titleHeight, Color fill);

} // namespace nearside::drawio
