#pragma once

#include "core/document/element.h"

namespace nearside::excalidraw {

/// The part of `polygon` that lies within `window`, which is convex and runs clockwise. Empty if there is none.
[[nodiscard]] Polyline areaWithin(const Polyline& window, Polyline polygon);

/// The stretches of `line` that lie within `window`, in order.
[[nodiscard]] std::vector<Polyline> stretchesWithin(const Rect& window, const Polyline& line);

/// The part of a picture that lies within `window`, with nothing of the rest in its bytes. Throws as `cropped` does.
[[nodiscard]] std::optional<ImageBody> imageWithin(const Rect& window, const ImageBody& image);

/// The smallest frame round the points that is turned by `rotation`.
[[nodiscard]] Frame frameAround(const Polyline& points, double rotation);

} // namespace nearside::excalidraw
