#pragma once

#include "core/document/element.h"
#include "core/formats/excalidraw/wording.h"
#include "core/formats/foreign/json_tree.h"

// Each makes one element, with no id yet. They throw `Error` if its position makes no sense.
namespace nearside::excalidraw {

[[nodiscard]] Element shapeOf(const JsonNode& source, Notes& notes);
/// Stands in for something that we cannot draw.
[[nodiscard]] Element labelledBox(const JsonNode& source, std::string_view text, Notes& notes);
[[nodiscard]] Element freeTextOf(const JsonNode& source, const Wording& wording, Notes& notes);
/// `start` and `end` are what it is glued to, or are empty.
[[nodiscard]] Element lineOf(const JsonNode& source, const Id& start, const Id& end, Notes& notes);
[[nodiscard]] Element freehandOf(const JsonNode& source, Notes& notes);

/// Gives a shape or a line the text element that is bound to it.
void addLabel(Element& element, const JsonNode& text, const Wording& wording, Notes& notes);

} // namespace nearside::excalidraw
