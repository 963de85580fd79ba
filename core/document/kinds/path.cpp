#include "core/document/kinds/path.h"

#include "core/document/coordinates.h"

namespace nearside {

bool PathBody::has(const Glue& glue)
{
    const auto* along = glue.at<Glue::Along>();
    return glue.floats() || glue.at<Glue::Port>() || (along && along->fraction >= 0 && along->fraction <= 1);
}

bool PathBody::isWithinLimits() const
{
    return fitsInFile(points);
}

void PathBody::normalise()
{
    if (points.size() < 2)
        points.assign(2, points.empty() ? Point{} : Point(points.front()));
}

void PathBody::transform(const Transform& by)
{
    transformTidily(points, by);
}

} // namespace nearside
