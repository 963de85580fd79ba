#pragma once

#include "core/geometry/segment.h"

// Fillets and chamfers. Each function takes the two arms of a corner, which both start at it.
namespace nearside {

enum class CornerCut { Fillet, Chamfer };

/// What takes the corner's place, from a point of `first` to a point of `second`. `size` is a fillet's radius, or how
/// far a chamfer starts from the corner along each arm. Nothing if an arm is too short for that, or if they make no
/// corner.
[[nodiscard]] std::optional<Segment> cutAcross(const Segment& first, const Segment& second, CornerCut cut, double size);

/// False if one arm runs smoothly on into the other, or back along it.
[[nodiscard]] bool makeCorner(const Segment& first, const Segment& second);

/// The size whose cut starts `distance` from the corner. For a fillet between arcs it is only roughly that.
[[nodiscard]] double sizeReaching(const Segment& first, const Segment& second, CornerCut cut, double distance);

} // namespace nearside
