#include "core/geometry/arc_extremes.h"

#include "core/geometry/frame.h"

namespace nearside {

PrincipalAxes principalAxesOf(const Arc& arc)
{
    const Vector x = arc.xAxis;
    const Vector y = arc.yAxis;
    const double angle = Vector{x.dot(x) - y.dot(y), 2 * x.dot(y)}.degrees() / 2;
    const Vector direction = Vector::atDegrees(angle);
    return {arc.fromUnitCircle()(direction), arc.fromUnitCircle()(direction.perpendicular()), angle};
}

std::vector<double> placesAtAngles(const Arc& arc, std::initializer_list<double> angles)
{
    std::vector<double> places;
    for (const double angle : angles) {
        const double turned = normalDegrees(arc.sweep > 0 ? angle - arc.start : arc.start - angle);
        if (turned < std::abs(arc.sweep))
            places.push_back(turned / std::abs(arc.sweep));
    }
    std::ranges::sort(places);
    return places;
}

std::vector<double> extremesAlong(const Arc& arc, Vector direction)
{
    const double angle = Vector{direction.dot(arc.xAxis), direction.dot(arc.yAxis)}.degrees();
    return placesAtAngles(arc, {angle, angle + 180});
}

std::vector<double> extremesOfDistance(const Arc& arc, Point point)
{
    const Vector toPoint = point - arc.centre;
    if (arc.yAxis == arc.xAxis.perpendicular()) // A circle needs no search.
        return extremesAlong(arc, toPoint);

    // Half the rate at which the squared distance grows with the angle.
    const auto slope = [&](double t) {
        const Vector direction = Vector::atDegrees(arc.start + arc.sweep * t);
        const Transform toPage = arc.fromUnitCircle();
        return (toPage(direction) - toPoint).dot(toPage(direction.perpendicular()));
    };
    // At the angle a from the longest radius, slope / (sin a cos a) is p / cos a - q / sin a + a constant. That has
    // poles on the axes and turns only where tan³ a = -q / p, so between those angles it is zero at most once.
    const PrincipalAxes axes = principalAxesOf(arc);
    const double p = toPoint.dot(axes.longest);
    const double q = toPoint.dot(axes.shortest);
    const double turn = axes.angle + Vector{std::cbrt(p), std::cbrt(-q)}.degrees();
    // For a point on an axis the slope is zero on that axis, and its sign there is noise. So cut to either side.
    constexpr double aside = 1e-6;
    const double before = axes.angle - aside;
    const double after = axes.angle + aside;
    return signChanges(slope, placesAtAngles(arc, {turn, turn + 180, before, after, before + 90, after + 90,
                                                   before + 180, after + 180, before + 270, after + 270}));
}

} // namespace nearside
