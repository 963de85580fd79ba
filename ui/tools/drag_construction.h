#pragma once

#include "ui/tools/gesture.h"

namespace nearside {

/// For a drag of the one selected construction: of its caption, of a point as far as its definition lets it go, or of a
/// slider's knob. If it cannot move, the drag only says why. Null if it is to be moved as anything else is.
[[nodiscard]] GesturePtr beginConstructionDrag(ToolContext& context, const Pointer& press, const Hit& grabbed);

/// One at each end of each axis, if the construction is axes or a number line whose range is given in bare numbers.
void addHandlesOfAxes(std::vector<Handle>& handles, const Scene& scene, Slot slot);
[[nodiscard]] GesturePtr beginAxisDrag(ToolContext& context, const Handle& handle);

} // namespace nearside
