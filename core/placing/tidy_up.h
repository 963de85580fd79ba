#pragma once

#include "core/edit/selection.h"

namespace nearside {

/// Keeps the arrangement of the selection, or of the page if nothing is selected, and makes it neat: shapes that are
/// nearly in line get into line, gaps become even, and overlaps go. Containers keep their members, and a group moves as
/// one. What is locked stays, and so does geometry. It may be cancelled.
[[nodiscard]] Change tidyUp(const Scene& scene, const Selection& selection, const Id& entered = {});

} // namespace nearside
