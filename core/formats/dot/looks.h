#pragma once

#include "core/formats/dot/attributes.h"
#include "core/graph/graph.h"

// What attributes make of the usual looks. These elements have no name, no text and no size.
namespace nearside::dot {

[[nodiscard]] GraphNode shapeLike(const Attributes& attributes, Notes& notes);
[[nodiscard]] Style tableStyleLike(const Attributes& attributes, Notes& notes);
[[nodiscard]] Element groupLike(const Attributes& attributes, Notes& notes);
[[nodiscard]] Element edgeLike(const Attributes& attributes, bool directed, Route route, Notes& notes);

/// Nothing if the attribute is not set, or is no colour.
[[nodiscard]] std::optional<Color> colorAt(const Attributes& attributes, std::string_view name, Notes& notes);

/// Sets the fill, and a colour for the text that shows on it unless the attributes name one.
void fillWith(Color fill, const Attributes& attributes, Style& style);

} // namespace nearside::dot
