#pragma once

#include "core/document/kinds/solid.h"

namespace nearside {

/// Turns the near side after a pointer that moved by `drag` on the page. Across the frame is half a turn. If it
/// `staysUpright`, it only spins on its base.
///
/// The oblique projection suits a solid that faces the viewer, and shears any other. So it gives way to the
/// orthographic one, seen from the same direction.
void turnByHand(SolidBody& solid, Vector drag, bool staysUpright);

} // namespace nearside
