#pragma once

#include "core/figure/arrowheads.h"
#include "core/figure/kinds/drawn.h"

namespace nearside::kinds {

/// Calls `use` with the line's course. A free segment has none resolved, and runs between its stored ends.
auto withCourse(const Drawn<LineBody>& line, const auto& use)
{
    const auto* course = std::get_if<Course>(&line.resolved);
    return course ? use(*course) : use(Course{{line.body.ends.startPoint, line.body.ends.endPoint}});
}

inline Figure figureOf(const Drawn<LineBody>& line, Detail /*detail*/)
{
    return withCourse(line, [&](const Course& course) -> Figure {
        const Path path = course.curve.empty() ? Path::rounded(course.points, line.style.cornerRadius) : course.curve;
        return {.paths = strokeWithHeads(path, line.style)};
    });
}

inline Rect reachOf(const Drawn<LineBody>& line)
{
    return withCourse(line, [&](const Course& course) {
        return strokeReach(Rect::bounding(course.points).united(course.curve.hull()), course.points, line.style);
    });
}

inline FigureFacts factsOf(const Drawn<LineBody>& /*line*/)
{
    return {.isOpenStroke = true};
}

inline Path outlineOf(const Drawn<LineBody>& line)
{
    return withCourse(line, [](const Course& course) { return Path::through(course.points); });
}

inline Rect boxOf(const Drawn<LineBody>& line)
{
    const auto* course = std::get_if<Course>(&line.resolved);
    return course ? Rect::bounding(course->points) : line.body.ends.bounds();
}

inline std::vector<Point> portsOf(const Drawn<LineBody>& /*line*/)
{
    return {};
}

inline LabelPlace placeOf(const Label& label, const Drawn<LineBody>& line)
{
    return withCourse(line, [&](const Course& course) { return placeAlong(label, line.style, course.points); });
}

inline Traits traitsOf(const Drawn<LineBody>& line)
{
    const Routing& routing = *line.body.routing;
    const bool bends =
        routing.route == Route::Elbow || (routing.route == Route::Straight && !routing.waypoints.empty());
    return (Trait::Stroke | Trait::Arrowheads | Trait::Route).setFlag(Trait::Corners, bends);
}

} // namespace nearside::kinds
