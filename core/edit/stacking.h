#pragma once

#include "core/edit/selection.h"

namespace nearside {

enum class Restack { ToFront, Forward, Backward, ToBack };
/// A single step passes the next element that overlaps the selection.
[[nodiscard]] Change restack(const Scene& scene, const Selection& selection, Restack how);

} // namespace nearside
