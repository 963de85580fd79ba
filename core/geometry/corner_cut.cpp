#include "core/geometry/corner_cut.h"

#include "core/base/number.h"
#include "core/geometry/contour_parts.h"

namespace nearside {
namespace {

double openingOf(const Segment& first, const Segment& second)
{
    return turnBetween(first.directionAt(0), second.directionAt(0));
}

std::optional<Segment> filletAcross(const Segment& first, const Segment& second, double radius)
{
    const double side = openingOf(first, second) > 0 ? 1 : -1; // Of `first`, that `second` lies on.
    const auto besideFirst = locusBeside(first, side * radius);
    const auto besideSecond = locusBeside(second, -side * radius);
    const auto centre =
        besideFirst && besideSecond ? crossingNearest(*besideFirst, *besideSecond, first.start()) : std::nullopt;
    if (!centre)
        return std::nullopt;
    const Point from = first.locus().nearestTo(*centre);
    const Point to = second.locus().nearestTo(*centre);
    if (!first.near(from, touching) || !second.near(to, touching))
        return std::nullopt;
    return Segment{{from, to}, -side * std::abs(turnBetween(from - *centre, to - *centre))};
}

} // namespace

std::optional<Segment> cutAcross(const Segment& first, const Segment& second, CornerCut cut, double size)
{
    if (size < 0 || !makeCorner(first, second))
        return std::nullopt;
    if (size <= touching)
        return Segment{{first.start(), first.start()}};
    if (cut == CornerCut::Fillet)
        return filletAcross(first, second, size);
    if (size > std::min(first.length(), second.length()) + touching)
        return std::nullopt;
    return Segment{{first.pointAt(size / first.length()), second.pointAt(size / second.length())}};
}

bool makeCorner(const Segment& first, const Segment& second)
{
    return std::abs(first.directionAt(0).cross(second.directionAt(0))) > 1e-6;
}

double sizeReaching(const Segment& first, const Segment& second, CornerCut cut, double distance)
{
    return cut == CornerCut::Chamfer ? distance
                                     : distance * std::tan(toRadians(std::abs(openingOf(first, second)) / 2));
}

} // namespace nearside
