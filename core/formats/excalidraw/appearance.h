#pragma once

#include "core/base/notes.h"
#include "core/document/style.h"
#include "core/formats/foreign/json_tree.h"

namespace nearside::excalidraw {

/// An element's stroke, fill and opacity.
[[nodiscard]] Style styleOf(const JsonNode& element, Notes& notes);

/// Adds the font, the colour and the alignment of a text element.
void takeLettering(Style& style, const JsonNode& text, Notes& notes);

void takeArrowheads(Style& style, const JsonNode& line, double length, Notes& notes);

/// True for a shape with round corners, and for a line that curves through its points.
[[nodiscard]] bool isRound(const JsonNode& element);
[[nodiscard]] double cornerRadiusOf(const JsonNode& rectangle);

} // namespace nearside::excalidraw
