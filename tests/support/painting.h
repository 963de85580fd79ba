#pragma once

#include "core/render/raster.h"

namespace nearside::testing {

/// Paints all of the scene that shows in `image` at one go, as `paintElements` does.
inline void paintScene(QImage& image, const Scene& scene, const Transform& toPixels, bool dark = false)
{
    paintElements(image, scene, scene.elementsIn(areaShownIn(image, toPixels)), toPixels, dark);
}

} // namespace nearside::testing
