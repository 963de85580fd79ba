#pragma once

#include "core/scene/snap.h"

namespace nearside {

/// How to shift a box so that it lines up with its neighbours, and the marks that show why.
struct Guides {
    std::optional<double> shiftX;
    std::optional<double> shiftY;
    std::vector<Line> alignments; ///< Through edges or centres that then agree.
    std::vector<Line> gaps;       ///< Across gaps that are then equal.
};

/// Lines `box` up with the edges and centres of the shapes in `area`, or spaces it as evenly as they are.
[[nodiscard]] Guides guidesFor(const Scene& scene, const Rect& box, const Rect& area, const SnapOptions& options);

} // namespace nearside
