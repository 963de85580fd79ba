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

/// How an element answers the pointer when it alone is selected.
struct Handling {
    bool showsFrame = true;     ///< With handles to resize and to rotate it.
    bool resizesAtSides = true; ///< As well as at the corners.
    bool rotates = true;
    bool keepsProportions = false; ///< When a corner is dragged with no key held.
    bool offersToBuild = false;    ///< It shows the quick-build arrows.
};
[[nodiscard]] Handling handlingOf(const Element& element);

/// How far from a shape its arrows are, in pixels.
inline constexpr double buildArrowPixels = 26;

} // namespace nearside
