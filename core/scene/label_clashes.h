#pragma once

#include "core/scene/surroundings.h"

namespace nearside {

/// How bad it is for a label to lie on each of these. They are whole numbers, so that their sum is the same in any
/// order. Going to the far end of its line costs a label 100, and stepping off the line a little more.
namespace clash {
inline constexpr int bend = 200;
inline constexpr int line = 300;
inline constexpr int head = 600;
inline constexpr int text = 1000; ///< The same for a shape.
} // namespace clash

/// That of a label in `box` with a text or a shape in `other`. It grows with what they share.
[[nodiscard]] int clashOfBoxes(const Rect& box, const Rect& other);

/// That of a label in `box` with the heads of the line through `points`.
[[nodiscard]] int clashWithHeads(const Rect& box, std::span<const Point> points, const Style& style);

/// The same with those of a line's labels that take no seat.
[[nodiscard]] int clashWithPlacedLabels(const Rect& box, const Element& line, std::span<const Point> points);

/// The same with all of another element, but for its labels that take a seat. `span` holds the label's own line.
[[nodiscard]] int clashWith(const Rect& box, const Rect& span, const Surroundings& around, Slot other);

} // namespace nearside
