#pragma once

#include "core/scene/scene.h"

#include <unordered_map>

namespace nearside {

/// What remains of each element when all that nobody can see is taken away. A file of vectors would hold the rest for
/// anyone to read.
///
/// A figure loses the characters that are transparent, covered, scribbled out, or of the colour behind them. Its
/// picture is blanked where it is covered, and an SVG picture loses text of the colour behind it. The figure is empty
/// if all of it is covered or transparent. Only elements that lose something are listed. `elements` lie from back to
/// front on `background`.
[[nodiscard]] std::unordered_map<Slot, Figure> seenFiguresOf(const Scene& scene, std::span<const Slot> elements,
                                                             Color background);

} // namespace nearside
