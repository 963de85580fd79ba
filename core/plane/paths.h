#pragma once

#include "core/plane/value.h"

// Points on a value whose sort is one of `paths`, and which exists.
namespace nearside::plane {

/// As `Point(path, fraction)` has it: from 0 to 1, even along what has no ends.
[[nodiscard]] Point pointAt(const Value& path, double fraction);

/// The fraction at which the path comes nearest to `point`.
[[nodiscard]] double fractionNearest(const Value& path, Point point);

/// Not finite for a curve that has no point at all.
[[nodiscard]] Point nearestOn(const Value& path, Point point);

/// The variable's value at which the curve comes nearest to `point`.
[[nodiscard]] double parameterNearest(const Curve& curve, Point point);
/// The derivative of its point there.
[[nodiscard]] Vector velocityAt(const Curve& curve, double t);

} // namespace nearside::plane
