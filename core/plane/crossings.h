#pragma once

#include "core/plane/value.h"

// Where two values cross or touch. Each is of a sort in `paths`, and exists.
namespace nearside::plane {

/// In the order that `Intersect(a, b, n)` counts. One that lies off the end of a segment, a ray or an arc keeps its
/// number but has no point, so the others keep theirs. Of a graph that crosses again and again, it gives those round
/// `near`, or else round its origin.
[[nodiscard]] std::vector<std::optional<Point>> crossingsOf(const Value& a, const Value& b,
                                                            std::optional<Point> near = {});

/// The crossing on the stretch of `curve` nearest to the parameter `t` along which it passes `other` in that `way`, 1
/// or -1. Unlike a crossing's number, that stays the same when other crossings come and go.
[[nodiscard]] std::optional<Point> crossingAlong(const Value& curve, const Value& other, double t, double way);

/// A term for the crossing that is now nearest to `near`, which keeps to its branch as the two move. `first` and
/// `second` are the terms of `a` and `b`. Nothing if they do not cross.
[[nodiscard]] std::optional<Term> crossingTerm(Term first, const Value& a, Term second, const Value& b, Point near);

} // namespace nearside::plane
