#pragma once

#include "core/formats/dot/parser.h"
#include "core/layout/hints.h"

namespace nearside::dot {

/// The values of `rankdir`, by `Direction`.
inline constexpr auto rankDirections = std::to_array<std::string_view>({"TB", "LR", "BT", "RL"});

/// Nodes are given by their indices in the source.
[[nodiscard]] LayoutHints layoutHintsOf(const SourceGraph& graph, Notes& notes);

[[nodiscard]] EdgeHints edgeHintsOf(const Attributes& attributes);

} // namespace nearside::dot
