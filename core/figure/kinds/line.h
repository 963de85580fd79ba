#pragma once

#include "core/figure/arrowheads.h"
#include "core/figure/kinds/drawn.h"
#include "core/figure/line_jumps.h"
#include "core/figure/line_labels.h"

namespace nearside::kinds {

/// Calls `use` with the line's course. A free segment has none resolved, and runs between its stored ends.
auto withCourse(const Drawn<LineBody>& line, const auto& use)
{
    const auto* course = std::get_if<Course>(&line.resolved);
    return course ? use(*course) : use(Course{{line.body.ends.startPoint, line.body.ends.endPoint}});
}

[[nodiscard]] Figure figureOf(const Drawn<LineBody>& line, Detail detail);

inline Rect reachOf(const Drawn<LineBody>& line)
{
    return withCourse(line, [&](const Course& course) {
        const double jumps = line.style.lineJump == LineJump::Arc ? 2 * jumpRadius(line.style) : 0;
        return strokeReach(Rect::bounding(course.points).united(course.curve.hull()).grown(jumps), course.points,
                           line.style);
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
    return withCourse(line, [&](const Course& course) { return placeOnLine(label, line.element, course); });
}

inline Traits traitsOf(const Drawn<LineBody>& line)
{
    const Routing& routing = *line.body.routing;
    const bool bends = routing.route == Route::Elbow || (routing.route == Route::Straight && routing.hasOwnPoints());
    return (Trait::Stroke | Trait::Arrowheads | Trait::Route).setFlag(Trait::Corners, bends);
}

} // namespace nearside::kinds
