#pragma once

#include "core/base/notes.h"
#include "core/document/element.h"
#include "core/formats/foreign/json_tree.h"

namespace nearside::diagramo {

/// What a figure's primitives draw, in the page's coordinates.
struct Artwork {
    std::vector<OutlinePart> parts;
    std::vector<JsonNode> texts;
    std::string picture; ///< The address of one, if it shows any. Its frame is among the parts.
};

/// `style` is the figure's, which its primitives may override.
[[nodiscard]] Artwork artworkOf(const JsonNode& figure, const Style& style, Notes& notes);

/// Throws `Error`.
[[nodiscard]] Point pointOf(const JsonNode& point);
/// Leaves out a damaged point, with a note.
[[nodiscard]] Polyline polylineOf(const JsonNode& points);

} // namespace nearside::diagramo
