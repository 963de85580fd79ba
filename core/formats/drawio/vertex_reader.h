#pragma once

#include "core/document/element.h"
#include "core/formats/drawio/cell_text.h"

namespace nearside::drawio {

// Keys that our writer adds to a style where draw.io's own would read back as something else. draw.io ignores them.
inline constexpr std::string_view ourShapeKey = "nearsideShape";
inline constexpr std::string_view ourInsetKey = "nearsideInset";
inline constexpr std::string_view ourOutlineKey = "nearsideOutline"; ///< The stencil is not just the catalogue's.
inline constexpr std::string_view ourSmoothKey = "nearsideSmooth";
inline constexpr std::string_view ourSweepsKey = "nearsideSweeps";
inline constexpr std::string_view ourUngroupedKey = "nearsideUngrouped"; ///< It is not in its container's group.

/// `box` is on the page, before the style's rotation.
[[nodiscard]] Frame frameOfCell(const CellStyle& style, const Rect& box);

[[nodiscard]] double cornerRadiusOf(const CellStyle& cell, const ShapeBody& shape);

/// A shape, a path or a picture, with its label. `box` is on the page, before its rotation.
[[nodiscard]] Element readVertex(const Cell& cell, const Rect& box, Context& context);

/// What lies on the vertex and is no part of its element: the cells of an HTML table, or a picture. They have no ids.
[[nodiscard]] std::vector<Element> readParts(const Cell& cell, const Rect& box, Context& context);

} // namespace nearside::drawio
