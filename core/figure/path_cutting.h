#pragma once

#include "core/geometry/path.h"

namespace nearside {

/// One open figure, from its end to its start.
[[nodiscard]] Path reversed(const Path& figure);

/// One open figure, stopped where it comes within `distance` of its end for the last time. It keeps its start.
[[nodiscard]] Path shortened(const Path& figure, double distance);

/// Open figures, the first of which now starts at `start` and goes straight to where it started before.
[[nodiscard]] Path lengthenedAtStart(const Path& path, Point start);

/// True if the path's outline passes through `area`, a rectangle that `toPage` places.
[[nodiscard]] bool crosses(const Path& path, const Rect& area, const Transform& toPage);

/// What is left of open figures outside `gap`, a rectangle that `toPage` places.
[[nodiscard]] Path outside(const Path& path, const Rect& gap, const Transform& toPage);

} // namespace nearside
