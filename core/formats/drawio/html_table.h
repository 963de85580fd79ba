#pragma once

#include "core/document/element.h"
#include "core/formats/drawio/cell_text.h"

namespace nearside::drawio {

/// True if the label is one HTML table that spans its shape, with at most a title above it.
[[nodiscard]] bool isHtmlTable(const Cell& cell);

/// A box for each cell of such a table. They have no ids.
[[nodiscard]] std::vector<Element> readHtmlTable(const Cell& cell, const Rect& box, Context& context);

} // namespace nearside::drawio
