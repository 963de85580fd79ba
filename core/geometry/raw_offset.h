#pragma once

#include "core/geometry/contour.h"

namespace nearside {

/// The area that a sharp corner adds to an offset, beyond what a round one would.
struct MitreTip {
    Segment before; ///< The contour's two sides at the corner.
    Segment after;
    Point tip;

    /// True well inside it, for an offset of that distance.
    [[nodiscard]] bool covers(Point point, double distance) const;
};

/// The first step of an offset: each side moved to its right, and the gaps at outer corners filled. It may cross
/// itself, and come too near to other sides.
struct RawOffset {
    enum class Corners { Mitred, Round };

    /// Every side of `contour` has a length, and `distance` is positive.
    RawOffset(const Contour& contour, double distance, Corners corners);

    std::vector<Segment> segments;
    std::vector<bool> isMitre; ///< For each segment: it only leads to or from a tip.
    std::vector<MitreTip> tips;
};

} // namespace nearside
