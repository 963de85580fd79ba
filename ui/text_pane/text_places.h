#pragma once

#include "core/graph/graph.h"

namespace nearside {

struct Mentioned {
    enum class What : std::uint8_t { Node, Edge, Part };
    What what = What::Node;
    std::size_t index = 0;
};

/// What the cursor is on, or else what is nearest to it on its line.
[[nodiscard]] std::optional<Mentioned> mentionedAt(const Graph& graph, std::string_view text, std::size_t cursor);

/// From `offset` to the next space. At the end of a line, the last word before that.
[[nodiscard]] TextRange wordAt(std::string_view text, std::size_t offset);

/// Where a widget has each byte of UTF-8 text, and its end.
[[nodiscard]] std::vector<int> positionsOfBytes(std::string_view text);

} // namespace nearside
