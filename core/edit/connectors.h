#pragma once

#include "core/edit/elements.h"
#include "core/scene/snap.h"

namespace nearside {

/// Puts an end of the line where `snap` says, glued if it offers glue.
void attach(Element& line, End end, const Snap& snap, const Page& page);

/// True for a line that is more than a plain stroke: its ends take to a shape's whole area, and it offers to bend.
[[nodiscard]] bool isConnector(const Element& element);

/// Changes the route. Waypoints that steered an elbow mean nothing to another route, and the other way round.
void setRoute(Element& line, Route route);
/// Swaps the ends of each selected line. Its labels, and what is glued to it, stay where they are.
[[nodiscard]] Change reverseLines(const Scene& scene, const Selection& selection);

/// The waypoints that give the elbow `route` with one segment moved sideways to pass through `point`.
[[nodiscard]] Polyline withSegmentMoved(Polyline route, std::size_t segment, Point point);

/// True for a line and a path. The three below take only those.
[[nodiscard]] bool hasPoints(const Element& element);
/// A line's waypoints, or a path's points, to change.
Polyline& pointsOf(Element& element);
/// Adds a waypoint to a line, or a point to a path, where it passes nearest to `point`.
[[nodiscard]] Element withPointAdded(const Scene& scene, Slot slot, Point point);
/// A path keeps its last two points, and a closed one its last three.
void removePoint(Element& element, std::size_t index);

/// Adds a shape beside the one in `source`, in the first free place that way, and then a connector to it.
/// `direction` is along an axis.
[[nodiscard]] Change buildFrom(const Scene& scene, Slot source, Vector direction, Element connector,
                               const Destination& destination);

} // namespace nearside
