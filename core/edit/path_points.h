#pragma once

#include "core/scene/scene.h"

// A line's waypoints and a path's points.
namespace nearside {

/// True for a line and a path. The others here take only those.
[[nodiscard]] bool hasPoints(const Element& element);
Polyline& pointsOf(Element& element);

/// Adds a point before the one at `index`. The two sides that an arc is cut into share its sweep.
void insertPoint(Element& element, std::size_t index, Point point);
/// Adds a point where the element passes nearest to `point`.
[[nodiscard]] Element withPointAdded(const Scene& scene, Slot slot, Point point);
/// A path keeps its last two points, and a closed one its last three. The side that is left is straight.
void removePoint(Element& element, std::size_t index);

} // namespace nearside
