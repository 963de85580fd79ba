#include "core/document/kinds/path.h"

#include "core/document/coordinates.h"

namespace nearside {

PathBody PathBody::of(const Contour& contour)
{
    PathBody path{.closed = contour.closed};
    for (const Segment& side : contour.segments) {
        path.points.push_back(side.start());
        path.sweeps.push_back(side.isStraight() ? 0 : tidied(side.sweep));
    }
    if (!contour.closed)
        path.points.push_back(contour.end());
    path.normalise();
    return path;
}

bool PathBody::has(const Glue& glue)
{
    const auto* along = glue.at<Glue::Along>();
    return glue.floats() || glue.at<Glue::Port>() || (along && along->fraction >= 0 && along->fraction <= 1);
}

bool PathBody::isWithinLimits() const
{
    if (sweeps.empty())
        return fitsInFile(points);
    const auto fits = [](const Segment& side) {
        return std::abs(side.sweep) < 360 && fitsInFile(side.bounds().corners());
    };
    return fitsInFile(points) && std::ranges::all_of(contour().segments, fits);
}

void PathBody::normalise()
{
    if (points.size() < 2)
        points.assign(2, points.empty() ? Point{} : Point(points.front()));
    sweeps.resize(smooth || sweeps.empty() ? 0 : sideCount());
    if (std::ranges::all_of(sweeps, [](double sweep) { return sweep == 0; }))
        sweeps.clear();
}

void PathBody::transform(const Transform& by)
{
    transformTidily(points, by);
    if (by.determinant() < 0)
        for (double& sweep : sweeps)
            sweep = 0 - sweep;
}

} // namespace nearside
