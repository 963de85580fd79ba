#pragma once

#include "core/document/element.h"
#include "core/pictures/svg_tree.h"

namespace nearside {

/// The SVG without what cannot be seen in it: elements that paint nothing, text and pictures that change no pixel, and
/// definitions and names that nothing uses. It becomes a PNG if it would look different without them. Throws `Error`.
[[nodiscard]] Picture prunedSvg(const SvgTree& svg);

} // namespace nearside
