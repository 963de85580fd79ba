#pragma once

#include "core/edit/recut.h"

// Trimming and extending. `contour` is always the `editableContourOf` the element in `slot`.
namespace nearside {

/// A stretch of an element between two crossings, or ends.
struct TrimmedPart {
    Slot slot = 0;
    ContourPoint from;
    ContourPoint to;
    Contour shape;
};

/// The stretch round the place nearest to `point`. It is all of the element if nothing crosses that.
[[nodiscard]] TrimmedPart partToTrim(const Scene& scene, Slot slot, const Contour& contour, Point point);
/// Removes them. One may be named twice.
[[nodiscard]] Change trim(const Scene& scene, std::span<const TrimmedPart> parts);

/// What an end gains as it is carried on, straight or round its circle.
struct Extension {
    Slot slot = 0;
    End end = End::Start;
    Segment shape; ///< From the old end to the new.
};

/// From the end that is nearer to `point` along the contour, up to the next thing in its way, if there is one.
[[nodiscard]] std::optional<Extension> extensionAt(const Scene& scene, Slot slot, const Contour& contour, Point point);
[[nodiscard]] Change extend(const Scene& scene, std::span<const Extension> extensions);

} // namespace nearside
