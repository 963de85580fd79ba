#pragma once

#include "core/base/limits.h"
#include "core/edit/selection.h"
#include "core/geometry/contour.h"

namespace nearside {

/// Elements with plain contours that follow each other end to end, or one alone.
struct Chain {
    std::vector<Slot> members; ///< The first is the one furthest back in the stack, and the chain runs its way.
    Contour contour;           ///< Closed if it comes back to its start.
};

/// The chain through the element in `slot`, which has a plain contour, among those that are in its group and on its
/// layer, and locked only if it is. Where more than two ends meet, it goes straight on if it can, and otherwise stops.
/// It also stops soon after it has more than `most` members.
[[nodiscard]] Chain chainThrough(const Scene& scene, Slot slot, std::size_t most = limits::elements);

/// The chains that the selected elements make among themselves. Those with no plain contour are passed over.
[[nodiscard]] std::vector<Chain> chainsAmong(const Scene& scene, const Selection& selection);

} // namespace nearside
