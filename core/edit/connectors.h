#pragma once

#include "core/edit/elements.h"
#include "core/edit/path_points.h"
#include "core/scene/snap.h"

namespace nearside {

/// Puts an end of the line where `snap` says, glued if it offers glue.
void attach(Element& line, End end, const Snap& snap, const Page& page);
/// The same for a plain line, which takes no glue where a joint will hold it.
void attachPlainly(Element& line, End end, Snap snap, const Scene& scene);

/// True for a line that is more than a plain stroke: its ends take to a shape's whole area, and it offers to bend.
[[nodiscard]] bool isConnector(const Element& element);
/// True also for a line with an arrowhead. Such a line glues, and keeps its place along its target.
[[nodiscard]] bool actsAsConnector(const Element& line);

/// Changes the route. Waypoints that steered an elbow mean nothing to another route, and the other way round.
void setRoute(Element& line, Route route);
/// Swaps the ends of each selected line. Its labels, and what is glued to it, stay where they are.
[[nodiscard]] Change reverseLines(const Scene& scene, const Selection& selection);

/// The waypoints that give the elbow `route` with one segment moved sideways to pass through `point`.
[[nodiscard]] Polyline withSegmentMoved(Polyline route, std::size_t segment, Point point);

} // namespace nearside
