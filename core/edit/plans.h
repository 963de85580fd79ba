#pragma once

#include "core/scene/scene.h"

// What becomes of a connector's `RoutePlan` when the connector is edited.
namespace nearside {

/// True for a line that has a plan and no waypoints, and so may have bends that nobody put there.
[[nodiscard]] bool isLaidOut(const Element& element);

/// The line's waypoints, or if it is laid out, a few that would give it the same course.
[[nodiscard]] Polyline waypointsAsDrawn(const Scene& scene, Slot line);

/// The element with those waypoints in place of a plan, so that an edit starts from what is seen.
[[nodiscard]] Element withWaypointsForPlan(const Scene& scene, Slot slot);

/// Does nothing to an element that has none.
void dropPlan(Element& element);

/// True if the edit leaves a line with a plan that was made for another route or other ends.
[[nodiscard]] bool outdatesPlan(const Edit<Element>& edit);

} // namespace nearside
