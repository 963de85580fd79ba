#pragma once

#include "core/formats/foreign/json_tree.h"
#include "core/geometry/frame.h"
#include "core/geometry/polyline.h"

namespace nearside::excalidraw {

/// Files hold 17 digits, which make ours hard to read.
[[nodiscard]] double tidy(double number);
[[nodiscard]] Point tidy(Point point);

/// Throws `Error` if its position or its size makes no sense.
[[nodiscard]] Frame frameOf(const JsonNode& element);

/// The points of a line, an arrow or a freehand stroke, on the page. A damaged one is left out, with a note.
[[nodiscard]] Polyline courseOf(const JsonNode& element);

} // namespace nearside::excalidraw
