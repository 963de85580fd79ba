#pragma once

#include "core/edit/selection.h"

#include <functional>

// What deleting, copying and moving mean for constructions, which cannot do without their inputs.
namespace nearside {

/// The selection, and all that is built on it however indirectly, but for what is locked. This is what is deleted.
[[nodiscard]] Selection withAllBuiltOn(const Scene& scene, const Selection& selection);

/// The selection, the corners of its figures, and the hidden helpers that it needs. This is what is copied.
[[nodiscard]] Selection withHelpers(const Scene& scene, const Selection& selection);

/// What a drag of the selection moves: a figure takes its free points along, and what hangs on something that stays
/// behind is left out.
[[nodiscard]] Selection withFreePoints(const Scene& scene, const Selection& selection);

/// Those of the `moving` constructions that are built on something that stays behind, other than a number.
[[nodiscard]] Selection heldBackAmong(const Scene& scene, const Selection& moving);

/// The construction in `slot`, with the present value of each input for which `isLost(id)` is true written into its
/// definition. A point that loses all its inputs comes free.
[[nodiscard]] Element withInputsFixed(const Scene& scene, Slot slot, const std::function<bool(const Id&)>& isLost);

/// Gives each of the `arriving` constructions whose name the page has already another: `A_1` for `A`.
void renameTwins(const Page& page, std::span<Element> arriving);

} // namespace nearside
