#pragma once

#include "core/document/element.h"
#include "core/solid/hull.h"

namespace nearside {

/// The side of a new solid's frame.
inline constexpr double usualSolidSize = 280;

/// A line drawing with dashed hidden edges and names, in a pleasant view. `solid` is in textbook order, as built-in
/// ones are.
[[nodiscard]] SolidBody textbookSolid(Polyhedron solid);

/// The same from a hull, which it puts in textbook order. `names` is empty, or has one for each of the hull's points.
[[nodiscard]] SolidBody textbookSolid(const Hull& hull, std::span<const std::string> names,
                                      double tolerance = defaultTolerance);

/// An element with no id, in a textbook's style: thin dark lines, and names in italics.
[[nodiscard]] Element solidElement(SolidBody solid);

} // namespace nearside
