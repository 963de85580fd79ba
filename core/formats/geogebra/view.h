#pragma once

#include "core/formats/geogebra/tags.h"
#include "core/plane/value.h"

namespace nearside::geogebra {

/// What GeoGebra's window showed of the plane, and how.
struct View {
    explicit View(Tag root);

    [[nodiscard]] Point onPage(Point pixel) const { return plane::toPage(fromPixels(pixel)); }

    Transform fromPixels; ///< To the plane.
    Rect range;
    /// A value within this distance of the saved one is the same.
    double tolerance = 0;
    /// Of strokes and text. A unit is always a centimetre, so a figure that was zoomed far out is large, and needs them
    /// larger.
    double magnification = 1;
    /// Before version 2.7, segments always crossed as their whole lines.
    bool crossesAsWholeLines = false;
    bool hasAxes = false;
    bool hasGrid = false;
    double fontSize = 12;
    int decimals = 2;
    Color background;
};

} // namespace nearside::geogebra
