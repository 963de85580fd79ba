#pragma once

#include "core/edit/selection.h"
#include "core/geometry/contour_parts.h"

// What trimming, splitting, joining and the like have in common: elements give way to new contours.
namespace nearside {

/// The contour of what those edits work on, locked or not: a line with no route, a path that is not smooth, a circle,
/// a rectangle or another plain polygon. It has a length.
[[nodiscard]] std::optional<Contour> plainContourOf(const Scene& scene, Slot slot);
/// The same, unless the element is locked.
[[nodiscard]] std::optional<Contour> editableContourOf(const Scene& scene, Slot slot);

/// `point`, which lies on the segment's line or circle, without its rounding error. A level or upright line that is
/// made to end there stays exactly so.
[[nodiscard]] Point tidiedOn(const Segment& segment, Point point);

/// A new element along `contour`: a line, a circle or a path. It has the style, layer, group and stacking place of
/// `source`, but no text and no arrowheads.
[[nodiscard]] Element elementAlong(const Contour& contour, const Element& source);

/// Some elements, which have plain contours, and what becomes of them.
struct Recut {
    std::vector<Slot> sources;   ///< The pieces look like the first, and the first piece takes its id.
    std::vector<Contour> pieces; ///< In order. They run the same way as the first source.
};

/// Arrowheads stay at the outer ends, and labels go to the nearest piece. Text that no piece can hold becomes free
/// text. All that is glued stays where it is drawn: on the piece that has that spot, or else released.
[[nodiscard]] Change recut(const Scene& scene, std::span<const Recut> recuts);
[[nodiscard]] inline Change recut(const Scene& scene, Slot source, std::vector<Contour> pieces)
{
    return recut(scene, std::array{Recut{{source}, std::move(pieces)}});
}

} // namespace nearside
