#pragma once

#include "core/scene/scene.h"

namespace nearside {

/// One of a line's labels, or an empty one that would be added after the last.
struct NumberedLabel {
    std::size_t index = 0;
    Label label;
};

/// The first label at that end of the line. For any other spot, the first that is at neither end.
[[nodiscard]] NumberedLabel labelAtSpot(const Element& line, LabelSpot spot);

/// The label that a double-click on the line's stroke at `point` means: near a connector's end the one there, and
/// elsewhere a new one. The first of those finds its own place, and later ones stay where they were made.
[[nodiscard]] NumberedLabel labelForClick(const Scene& scene, Slot line, Point point);

/// The label, moved `by` so much from where it is drawn. One at an end still follows that end. Any other is fixed, and
/// sits on the line if it comes within `reach` of it. `round` tidies the offset.
[[nodiscard]] Label draggedLabel(const Label& label, const Element& line, const Course& course, Vector by, double reach,
                                 const std::function<Vector(Vector)>& round);

/// Lets the line's main label, and those at its ends, find their own places again.
void releaseLabels(Element& line);
/// True for a line that `releaseLabels` would change.
[[nodiscard]] bool hasPlacedLabels(const Element& element);

} // namespace nearside
