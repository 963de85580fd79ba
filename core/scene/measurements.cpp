#include "core/scene/measurements.h"

#include "core/document/coordinates.h"
#include "core/figure/measuring.h"
#include "core/scene/contour_places.h"

namespace nearside {
namespace {

Point measuredPoint(const Page& page, const ResolvedValues& values, const DimensionBody& dimension, std::size_t index)
{
    const std::optional<Glue>& glue = dimension.glue[index];
    const auto target = glue ? page.elements.slotOf(glue->element) : std::nullopt;
    if (!target)
        return dimension.points[index];
    const auto* path = page.elements[*target].as<PathBody>();
    const auto* along = glue->at<Glue::Along>();
    if (!path || !along || path->smooth)
        return values.attachmentTo(page, *target, *glue).aim();
    // A path is measured to its true corners, even where its style rounds them.
    const Contour contour = path->contour();
    const ContourPlace place = placeAtFraction(contour, along->fraction);
    const Segment& side = contour.segments[place.side];
    const bool isCentre = dimension.measure == Measure::Radius && index == 0 && !side.isStraight();
    return tidied(isCentre ? side.centre() : side.pointAt(place.t));
}

} // namespace

Measurement measurementOn(const Page& page, const ResolvedValues& values, const DimensionBody& dimension)
{
    DimensionPoints points;
    for (std::size_t i = 0; i < pointCountOf(dimension.measure); ++i)
        points[i] = measuredPoint(page, values, dimension, i);
    return measurementOf(dimension.measure, points, page.header.units);
}

} // namespace nearside
