#pragma once

#include "core/figure/figure.h"
#include "core/scene/anchor.h"

namespace nearside {

/// The course of a line whose route is straight or curved.
[[nodiscard]] Course directCourse(const Routing& routing, const Anchor& start, const Anchor& end);

/// An elbow route, with its floating ends carried on from their boxes to their real outlines.
[[nodiscard]] Course elbowCourse(Polyline route, const Anchor& start, const Anchor& end);

} // namespace nearside
