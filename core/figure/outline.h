#pragma once

#include "core/document/element.h"
#include "core/figure/resolved.h"

namespace nearside {

/// What a line's end floats on, in the page's coordinates: a shape's real outline, a path, a picture's frame or a
/// solid's silhouette. Free text has its frame, and a line its course.
[[nodiscard]] Path outlineOf(const Element& element, const Resolved& resolved = {});

/// The bounds of its geometry alone, with no stroke or label.
[[nodiscard]] Rect boxOf(const Element& element, const Resolved& resolved = {});

/// The places on the outline that are offered for glue, as fractions of the frame. Only shapes and pictures have any.
[[nodiscard]] std::vector<Point> portsOf(const Element& element);

/// True for a shape that carries what lies within it.
[[nodiscard]] bool isContainer(const Element& element);

/// True for a shape that is only its text.
[[nodiscard]] bool isFreeText(const Element& element);

} // namespace nearside
