#pragma once

#include "core/geometry/contour.h"
#include "core/scene/scene.h"

// Plain lines are joined by where they lie, and by nothing that is stored. These say what counts as one.
namespace nearside {

/// True for a path that is not smooth, and for a line that is no connector.
[[nodiscard]] bool isPlainStroke(const Element& element);

/// True if that glue of `line`, which puts its end `at` that point, says no more than a joint does. A file may hold
/// such glue, but no tool makes it, and an edit turns it into the joint. Glue on a line that a shape holds says more:
/// it takes the end along when that shape moves.
[[nodiscard]] bool isOnlyAJoint(const Scene& scene, const Element& line, const Glue& glue, Point at);

/// The element without such glue, and with its ends where they are drawn.
[[nodiscard]] Element withJointsForGlue(const Scene& scene, Slot slot);

/// False if either is unglued, or if `follower` would be pulled out of a group's shape.
[[nodiscard]] bool mayFollow(const Element& follower, const Element& leader);

/// The first or last side of a plain line or an open path, running towards that end. Nothing if no joint can move it.
[[nodiscard]] std::optional<Segment> sideAtLooseEnd(const Scene& scene, Slot slot, End end);

/// Puts that end of a line or an open path at `point`, with no glue.
void placeEnd(Element& element, End end, Point point);

/// True if that end of a line is glued, or makes a joint.
[[nodiscard]] bool isHeld(const Scene& scene, Slot line, End end);

} // namespace nearside
