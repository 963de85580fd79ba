#pragma once

#include "core/edit/elements.h"

// Going from shape to shape, and adding the next. Each `direction` is along an axis.
namespace nearside {

/// Between a shape and one that is built from it.
inline constexpr double buildGap = 60;

/// The shape that an arrow key leads to from `box`: the nearest that way, of those that can be selected. It passes over
/// containers, free text and `skipped`.
[[nodiscard]] std::optional<Slot> shapeTowards(const Scene& scene, const Rect& box, Vector direction,
                                               const Selection& skipped = {});

/// The shape that stands where the next would be built, in the same container, unless the two are connected already.
[[nodiscard]] std::optional<Slot> unconnectedNeighbour(const Scene& scene, Slot source, Vector direction);

/// The shapes at the other ends of the lines that are glued to an element.
[[nodiscard]] Selection connectedTo(const Scene& scene, Slot slot);

/// `connector` with its ends floating on those two.
[[nodiscard]] Element connecting(Element connector, const Id& from, const Id& to);

/// Adds `next` beside `source`, in the first free place that way, and then a connector to it. The containers round
/// `source` grow to hold it.
[[nodiscard]] Change buildFrom(const Scene& scene, Slot source, Vector direction, Element next, Element connector,
                               const Destination& destination);

} // namespace nearside
