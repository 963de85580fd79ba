#pragma once

#include "core/scene/scene.h"

// The captions of constructions keep clear of lines and of each other. No seat is stored: each is worked out when it is
// drawn, from the elements near it, so it owes nothing to earlier edits.
namespace nearside {

/// The element's resolved value, with its caption's seat if it is a construction that needs one.
[[nodiscard]] Resolved seatedValueOf(const Scene& scene, Slot slot);

/// Only the elements whose reach meets this bear on that seat. Empty for an element that needs none.
[[nodiscard]] Rect seatSurroundingsOf(const Element& element, const Resolved& resolved);

} // namespace nearside
