#pragma once

#include "core/graph/board.h"
#include "core/layout/direction.h"
#include "core/scene/spatial_index.h"

namespace nearside {

/// About where a connector runs between two boxes: by its plan, through its waypoints, or directly.
[[nodiscard]] Polyline roughCourseOf(const Routing& routing, const Rect& from, const Rect& to);

/// The stretches of a page's connectors, which a new box had better not cover.
class Wires {
public:
    explicit Wires(const Page& page);

    /// The bounds of all that runs through `box`. Empty also where connectors are too dense to be avoided.
    [[nodiscard]] Rect runningThrough(const Rect& box) const;

private:
    std::vector<Line> stretches_;
    SpatialIndex index_;
};

struct PlaceWish {
    Rect ideal;
    Direction direction = Direction::Down; ///< It would rather step aside than leave its rank.
    double gap = 0;
    Id container;   ///< That it must be in, which may have to grow. Empty for none.
    Rect neighbour; ///< A picture or a shape behind all of this is a backdrop, and not in the way.
};

/// The place nearest to the ideal that overlaps nothing, and lies in no other container.
[[nodiscard]] Rect freePlaceFor(const PlaceWish& wish, const Board& board, const Wires& wires);

/// `box` moved as little as brings it within `area`, or as far in as it goes.
[[nodiscard]] Rect movedInto(const Rect& box, const Rect& area);

} // namespace nearside
