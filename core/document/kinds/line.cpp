#include "core/document/kinds/line.h"

#include "core/document/coordinates.h"

namespace nearside {

bool LineBody::isConnector() const
{
    const auto picksItsSide = [](const std::optional<Glue>& end) {
        return end && (end->floats() || end->at<Glue::Row>());
    };
    return routing->route != Route::Straight || !routing->waypoints.empty() ||
           std::ranges::any_of(routing->glue, picksItsSide);
}

bool LineBody::has(const Glue& glue)
{
    const auto* along = glue.at<Glue::Along>();
    return glue.floats() || (along && along->fraction >= 0 && along->fraction <= 1);
}

bool LineBody::isWithinLimits() const
{
    return fitsInFile(ends.startPoint) && fitsInFile(ends.endPoint) &&
           (!routing.allocated() || (fitsInFile(routing->waypoints) && fitsInFile(routing->plan.points)));
}

void LineBody::transform(const Transform& by)
{
    for (const End end : bothEnds)
        if (!glue(end) || point(end) != Point{})
            setEnd(end, tidied(by(point(end))), glue(end));
    if (!routing->waypoints.empty())
        transformTidily(routing.edit().waypoints, by);
    if (!routing->plan.empty())
        transformTidily(routing.edit().plan.points, by);
}

void LineBody::dropUnknownKeys()
{
    if (routing->unknown != Routing{}.unknown)
        routing.edit().unknown = {};
}

} // namespace nearside
