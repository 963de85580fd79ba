#pragma once

#include "core/document/element.h"
#include "core/formats/drawio/cell_text.h"

namespace nearside::drawio {

/// True if the label is one HTML table that spans its shape, with at most a title above it.
[[nodiscard]] bool isHtmlTable(const Cell& cell);

/// The shape and its table as one table of ours, with no id. None unless the shape is a box that shows all of it.
[[nodiscard]] std::optional<Element> readHtmlAsTable(const Cell& cell, const Rect& box, Context& context);

/// For when it cannot be that, a box for each cell. They have no ids.
[[nodiscard]] std::vector<Element> readHtmlTable(const Cell& cell, const Rect& box, Context& context);

} // namespace nearside::drawio
