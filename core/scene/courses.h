#pragma once

#include "core/figure/resolved.h"
#include "core/scene/attachment.h"
#include "core/scene/sharing.h"

namespace nearside {

/// The course of a line whose route is straight or curved.
[[nodiscard]] Course directCourse(const Routing& routing, const Attachment& start, const Attachment& end, Rank rank);

/// An elbow route, with its floating ends carried on from their boxes to their real outlines.
[[nodiscard]] Course elbowCourse(Polyline route, const Attachment& start, const Attachment& end);

} // namespace nearside
