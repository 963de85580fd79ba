#pragma once

#include "ui/tools/gesture.h"

// A click takes the nearest line. These say where a drag takes a shape in its place, because the lines on a shape would
// leave nowhere to hold it. `hits` are those at the point, best first.
namespace nearside {

/// True for a hit on something invisible, or on the fill below a container's title. A click there takes the element,
/// but a drag draws a band.
[[nodiscard]] bool looksLikeBlankPage(const ToolContext& context, const Hit& hit, Point point);

/// The front selected shape that a press is meant for: a small one that it is on, one that it is inside and that holds
/// the best line, or one that it is inside with nothing in front.
[[nodiscard]] std::optional<Slot> selectedShapeAt(const ToolContext& context, Point point, std::span<const Hit> hits);

/// The small shape round `point` that `line` is glued to, if any.
[[nodiscard]] std::optional<Slot> smallHolderAt(const ToolContext& context, Point point, std::span<const Hit> hits,
                                                Slot line);

/// The end of `line` that `point` is on, if other lines end there too. A drag takes such a corner, selected or not.
[[nodiscard]] std::optional<Handle> jointHandleAt(const ToolContext& context, Slot line, Point point);

} // namespace nearside
