#pragma once

#include "core/geometry/contour.h"
#include "core/scene/scene.h"

namespace nearside {

/// The exact centre line of an element that is nothing but one run of straight lines and arcs: a line whose route is
/// not curved, a path that is not smooth, a circle, a rectangle or another plain polygon of the catalogue.
/// A rectangle has its rounded corners. Anything else is taken with sharp ones.
[[nodiscard]] std::optional<Contour> contourOf(const Element& element, const Resolved& resolved = {});

[[nodiscard]] inline std::optional<Contour> contourOf(const Scene& scene, Slot slot)
{
    return contourOf(scene[slot], scene.resolved(slot));
}

/// The segments of its contour, or if it has none, short straight ones that follow its outline. Free text and
/// dimensions have none. A construction has no contour, so that no edit of lines takes it for one, but it has
/// segments if a point can lie on it.
[[nodiscard]] std::vector<Segment> segmentsOf(const Scene& scene, Slot slot);
/// The same for a value, on the page. A line or a ray gives the stretch between its two points, and a graph nothing.
[[nodiscard]] std::vector<Segment> segmentsOf(const plane::Value& value);

} // namespace nearside
