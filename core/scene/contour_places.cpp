#include "core/scene/contour_places.h"

#include <algorithm>

namespace nearside {

ContourPlace placeAtFraction(const Contour& contour, double fraction)
{
    const double whole = contour.length();
    const double rounding = 2e-9 * whole;
    double rest = fraction * whole;
    for (std::size_t side = 0; side < contour.segments.size(); ++side) {
        const double length = contour.segments[side].length();
        if (rest <= length + rounding)
            return {side, rest <= rounding ? 0 : rest >= length - rounding ? 1 : rest / length};
        rest -= length;
    }
    return {contour.segments.size() - 1, 1};
}

double fractionAtPlace(const Contour& contour, ContourPlace place)
{
    double passed = 0;
    for (std::size_t side = 0; side < place.side; ++side)
        passed += contour.segments[side].length();
    passed += place.t * contour.segments[place.side].length();
    const double whole = contour.length();
    return whole > 0 ? std::clamp(passed / whole, 0.0, 1.0) : 0;
}

ContourPlace nearestPlace(const Contour& contour, Point point)
{
    const std::size_t side = contour.nearestSegment(point);
    return {side, contour.segments[side].nearest(point).t};
}

} // namespace nearside
