#pragma once

#include "core/figure/label_placement.h"
#include "core/formats/drawio/cells.h"

// The two programs give a label different room. These find draw.io's, and the offset that makes up the difference.

namespace nearside::drawio {

/// draw.io lets a line of text be this much wider than its box.
inline constexpr double wrappingSlack = 2;

/// Where draw.io puts the label of a vertex that is `element` and has `frame`, before its geometry's offset.
[[nodiscard]] LabelPlace vertexLabelPlace(const CellStyle& cell, const Element& element, const Frame& frame);

/// Where draw.io puts a label that has `box` to itself, turned by `degrees`. On an edge the box is a point.
[[nodiscard]] LabelPlace labelPlaceIn(const CellStyle& cell, const Rect& box, double degrees);

/// How far the label must move on the page, from place `from`, to lie as it would in place `to`.
[[nodiscard]] Vector shiftBetween(const LabelPlace& from, const LabelPlace& to, const Label& label, const Style& style);

/// Gives the element its label, with the padding, wrapping and offset that show it as draw.io does in `frame`.
void setVertexLabel(Element& element, Label label, const Cell& cell, const Frame& frame);

/// The label with the `along` and `offset` that show it at `place`, beside a line or an open path.
[[nodiscard]] Label placedAlong(Label label, const LabelPlace& place, const Element& element, const Course& course);

/// Writes the style's `textWidth`, if it has one.
void writeLabelWidth(StyleText& text, const Style& style);

/// An element's frame, or the bounds of its points if it is a path.
[[nodiscard]] Frame frameOfVertex(const Element& element);

} // namespace nearside::drawio
