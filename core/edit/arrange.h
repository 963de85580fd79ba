#pragma once

#include "core/edit/selection.h"

namespace nearside {

// These treat a group as one thing. `entered` is the group that the user has gone into, if any.

enum class Way { Across, Down };

/// Lines things up at a fraction of their boxes: 0 for the left or top, 0.5 for the centre, 1 for the right or bottom.
/// If some are locked, the rest line up with those.
[[nodiscard]] Change align(const Scene& scene, const Selection& selection, const Id& entered, Way way, double fraction);
/// Makes the gaps equal, and leaves the outermost two where they are.
[[nodiscard]] Change distribute(const Scene& scene, const Selection& selection, const Id& entered, Way way);
/// Makes things as large as the largest, in the given ways.
[[nodiscard]] Change matchSize(const Scene& scene, const Selection& selection, const Id& entered,
                               std::initializer_list<Way> ways);
[[nodiscard]] Change flip(const Scene& scene, const Selection& selection, Way way);
[[nodiscard]] Change turn(const Scene& scene, const Selection& selection, double degrees);

/// Scales along the frame's own axes, about the point at the fraction `fixed` of it.
[[nodiscard]] Transform scalingOf(const Frame& frame, Vector factors, Point fixed);

} // namespace nearside
