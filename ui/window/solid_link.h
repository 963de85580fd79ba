#pragma once

#include "ui/actions/window_parts.h"
#include "ui/solid/solid_pane.h"

namespace nearside {

/// Lets the pane place solids on the canvas, and follow and edit the one that is selected there.
void link(SolidPane& pane, WindowParts& parts);

} // namespace nearside
