#pragma once

#include "core/edit/elements.h"

namespace nearside {

/// Adds `container` behind the selection, just large enough to hold it, and makes room for it.
[[nodiscard]] Change wrapInContainer(const Scene& scene, const Selection& selection, Element container,
                                     const Id& group);

/// Adds to `change` the growth of containers: round what it adds or moves in, if more than half of that is inside, and
/// round what it makes larger there. What moves within a container, or out of it, leaves it as it is.
/// A table or a sequence that grows with its parts pushes its neighbours on, in a container or not.
/// False if that adds nothing. It is for a change that is final, since growing may push other things on: see
/// `makeRoom`.
bool growContainers(Change& change, const Page& page, const Scene& scene);

} // namespace nearside
