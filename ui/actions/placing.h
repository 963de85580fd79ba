#pragma once

#include "core/layout/direction.h"
#include "ui/actions/window_parts.h"

// Lay Out and Tidy Up, for the selection or else the page. On a large page they end after the call that began them.
namespace nearside {

void layOutDrawing(WindowParts& parts, Direction direction);
void tidyUpDrawing(WindowParts& parts);

} // namespace nearside
