#pragma once

#include "core/geometry/contour.h"

// Glue names a place on a path by a fraction of its whole length. These turn that into a place on one side, and back.
namespace nearside {

struct ContourPlace {
    std::size_t side = 0;
    double t = 0; ///< Along that side, from 0 to 1.
};

/// A place that only rounding keeps from a corner is at that corner.
[[nodiscard]] ContourPlace placeAtFraction(const Contour& contour, double fraction);
[[nodiscard]] double fractionAtPlace(const Contour& contour, ContourPlace place);
[[nodiscard]] ContourPlace nearestPlace(const Contour& contour, Point point);

[[nodiscard]] inline Point pointAtFraction(const Contour& contour, double fraction)
{
    const ContourPlace place = placeAtFraction(contour, fraction);
    return contour.segments[place.side].pointAt(place.t);
}

} // namespace nearside
