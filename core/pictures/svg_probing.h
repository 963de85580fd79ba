#pragma once

#include "core/pictures/svg_tree.h"

#include <QSize>

namespace nearside {

/// True if a run of text or an inner picture shows only in part: some letters or a region of it are covered, clipped or
/// outside the picture. It is found by drawing at `pixelSize`. Every element must have an id.
[[nodiscard]] bool showsSomethingInPart(SvgTree svg, QSize pixelSize);

} // namespace nearside
