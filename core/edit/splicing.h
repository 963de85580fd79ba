#pragma once

#include "core/edit/elements.h"

// Putting a shape into a connector, and taking it out again.
namespace nearside {

/// True for a shape that can be a step on a connector's way: not a container, a text or a remark.
[[nodiscard]] bool canGoBetween(const Element& shape);

/// A connector that can take a shape, as it runs while no shape is in its way.
struct OpenConnector {
    Element line;
    Polyline course;
    std::array<Rect, 2> ends; ///< The boxes of the shapes that it joins.
};

/// The connectors in `area` that join two shapes, and are not locked. None where the page is very crowded.
[[nodiscard]] std::vector<OpenConnector> openConnectorsIn(const Scene& scene, const Rect& area);
/// The nearest within `reach`, or null.
[[nodiscard]] const OpenConnector* connectorAt(std::span<const OpenConnector> connectors, Point point, double reach);

/// `placing` adds or moves one shape. This centres it on the connector, which then ends on it, and adds a second
/// connector of that style for the rest of the way. A label that nobody has placed stays on the first.
/// It is for a preview, and leaves the connector whole where the shape is too near an end.
void cutConnector(Change& placing, const OpenConnector& connector);

/// The same in full, for a scene with no preview. What is glued to the connector goes with its own half, and if a
/// straight connector is too short, what lies beyond is pushed on.
[[nodiscard]] Change putBetween(const Scene& scene, Change placing, const OpenConnector& connector);

/// As `removeElements`, but where a shape, or a run of them, has one connector in and one out, those two become one.
[[nodiscard]] Change removeAndCloseGaps(const Scene& scene, const Selection& selection);

} // namespace nearside
