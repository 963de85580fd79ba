#pragma once

#include "ui/tools/gesture.h"

namespace nearside {

/// The dimension tool: a press on what is to be measured, perhaps a click on a second thing, and one to place it.
GesturePtr beginDimension(ToolContext& context, const Pointer& press);
/// Shows what a press would measure from.
void hoverDimension(ToolContext& context, const Pointer& pointer);

/// Drags a dimension nearer to what it measures, or farther off.
GesturePtr beginDimensionDrag(ToolContext& context, const Pointer& press, Slot dimension);

} // namespace nearside
