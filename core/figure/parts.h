#pragma once

#include "core/figure/label_placement.h"

// Where the parts of a table or a sequence are. Every function here takes only such an element, unless it says so.
namespace nearside {

/// How the label of a part is set.
struct PartText {
    LabelPlace place;
    Style style;
};

[[nodiscard]] PartText textOfPart(const Element& compound, std::size_t part);
/// In the frame's own coordinates. For a merged cell, all that it covers.
[[nodiscard]] Rect boxOfPart(const Element& compound, std::size_t part);
/// The part that lies at a point of the page, or within `reach` of it.
[[nodiscard]] std::optional<std::size_t> partAt(const Element& compound, Point point, double reach = 0);

/// From the left end of the row's middle to the right, on the page. Nothing unless the element is a table with that
/// row.
[[nodiscard]] std::optional<Line> middleOfRow(const Element& element, const Id& row);

/// Gives a table or a sequence the size that its parts need, and leaves any other element as it is. No file holds that
/// size, so whatever makes or changes such an element ends with this. The editor does so for every `Change`.
void fitToParts(Element& element);

/// The size of a label that does not wrap. An empty one is one line high.
[[nodiscard]] Vector unwrappedSizeOf(const Label& label, const Style& style);

} // namespace nearside
