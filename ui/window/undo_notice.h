#pragma once

#include "ui/actions/window_parts.h"

namespace nearside {

/// Sets `parts.offerUndo`. Its notice lies over the foot of the canvas, so the drawing stays where it is.
void addUndoNotice(WindowParts& parts);

} // namespace nearside
