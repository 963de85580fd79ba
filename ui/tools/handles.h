#pragma once

#include "ui/tools/gesture.h"

namespace nearside {

/// The frame that is drawn round the selection. It stands off far enough to leave a small shape free to be dragged.
/// There is none for a single line or for nothing.
[[nodiscard]] std::optional<Frame> handleFrame(const ToolContext& context);

/// The selection's handles, and the quick-build arrows.
[[nodiscard]] std::vector<Handle> handlesOf(const ToolContext& context);

/// The nearest handle within reach.
[[nodiscard]] std::optional<Handle> handleAt(const ToolContext& context, Point point);

/// True for an element that offers quick-build arrows.
[[nodiscard]] bool canBuildFrom(const Element& element);
/// How far from a shape its arrows are, in pixels.
inline constexpr double buildArrowPixels = 26;

} // namespace nearside
