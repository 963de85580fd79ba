#pragma once

#include "core/edit/selection.h"
#include "core/geometry/contour.h"
#include "core/geometry/corner_cut.h"

// Finding corners, and rounding or bevelling them.
namespace nearside {

/// One side of an element, as it leaves a corner.
struct CornerArm {
    Slot slot = 0;
    std::size_t side = 0; ///< Its index in the element's plain contour.
    End end = End::Start; ///< The end of that side which is towards the corner.
    Segment shape;        ///< From the corner on. The side itself may stop short of the corner, or run past it.
};
using CornerArms = std::array<CornerArm, 2>;

/// True if the arm has an end of its contour towards the corner.
[[nodiscard]] bool isFreeEnd(const Contour& contour, const CornerArm& arm);

/// The nearest corner within `reach`: of a polyline or an outline, or where two lines or arcs end. None is locked.
[[nodiscard]] std::optional<CornerArms> cornerNear(const Scene& scene, Point point, double reach);

/// A point on an element that has an editable contour.
struct PointedSide {
    Slot slot = 0;
    Point point;
};
/// The corner that two sides make, or would make if they were longer. The points say which parts of them are to stay.
[[nodiscard]] std::optional<CornerArms> cornerBetween(const Scene& scene, const PointedSide& first,
                                                      const PointedSide& second);

/// Puts `across`, which `cutAcross` gave for the arms, in the corner's place. Within one contour it becomes a side.
/// Otherwise it is a new element, and the two are shortened or lengthened to meet it, but only at their free ends.
[[nodiscard]] Change cutCorner(const Scene& scene, const CornerArms& arms, Segment across);

} // namespace nearside
