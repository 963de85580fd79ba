#pragma once

#include "core/edit/selection.h"

namespace nearside {

/// Makes one group within `entered`, the group that the user has gone into, if any.
[[nodiscard]] Change group(const Scene& scene, const Selection& selection, const Id& entered);
/// Dissolves the outermost groups.
[[nodiscard]] Change ungroup(const Scene& scene, const Selection& selection, const Id& entered);

} // namespace nearside
