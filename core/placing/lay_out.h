#pragma once

#include "core/edit/selection.h"
#include "core/layout/direction.h"

namespace nearside {

/// Arranges in ranks the connected shapes of the selection, or of the page if nothing is selected, with the containers
/// that hold them. Every connector keeps its kind of route. It reports its progress, and may be cancelled.
[[nodiscard]] Change layOut(const Scene& scene, const Selection& selection, Direction direction);

/// The way that most connectors of the page run.
[[nodiscard]] Direction directionOf(const Page& page);

} // namespace nearside
