#pragma once

#include "core/geometry/contour.h"
#include "core/geometry/segment_tree.h"
#include "core/scene/scene.h"

#include <unordered_map>

namespace nearside {

/// Finds what crosses the sides of one element, or stands in their way. Any outline in sight cuts, locked or not, and
/// so do the element's other sides. It looks outwards, so its cost does not depend on what lies beyond the answer.
class CuttingEdges {
public:
    CuttingEdges(const Scene& scene, Slot slot, const Contour& contour);

    /// The first point of `way` that something meets, from `from` on. That is a fraction of `way`, which runs either
    /// way along the side with that index, or carries it on.
    [[nodiscard]] std::optional<Point> firstOn(const Segment& way, double from, std::size_t side);

private:
    [[nodiscard]] std::vector<Point> meetingsWith(Slot other, const Segment& way);
    [[nodiscard]] std::vector<Point> meetingsWithOwnSides(const Segment& way, std::size_t side) const;

    const Scene& scene_;
    Slot slot_;
    bool closed_;
    SegmentTree own_;
    std::unordered_map<Slot, SegmentTree> others_;
};

} // namespace nearside
