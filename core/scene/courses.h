#pragma once

#include "core/figure/resolved.h"
#include "core/scene/attachment.h"
#include "core/scene/sharing.h"

namespace nearside {

/// The course of a line whose route is straight or curved.
[[nodiscard]] Course directCourse(const Routing& routing, const Attachment& start, const Attachment& end, Rank rank);

/// The cubic Béziers of a curved line's plan, carried straight on to `ends` if there are any.
[[nodiscard]] Path curveThroughControls(const Polyline& controls, std::optional<Line> ends = {});

/// The course of the line's `plan`, with its ends carried on to the real outlines. None unless both of them still lie
/// on what holds them.
[[nodiscard]] std::optional<Course> plannedCourse(const Routing& routing, Attachment start, Attachment end);

/// An elbow route as a line of that route follows it: a curved one rounds it off.
[[nodiscard]] Course detourCourse(Route route, Polyline elbow, const Attachment& start, const Attachment& end);

/// An elbow route, with its floating ends carried on from their boxes to their real outlines.
[[nodiscard]] Course elbowCourse(Polyline route, const Attachment& start, const Attachment& end);

} // namespace nearside
