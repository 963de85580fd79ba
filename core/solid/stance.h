#pragma once

#include "core/solid/camera.h"
#include "core/solid/families.h"

namespace nearside {

/// The vertices as a textbook names them: round the base anticlockwise as seen from above, starting with the one that
/// came first, then round the top, then the apexes.
[[nodiscard]] std::vector<int> textbookOrder(const Polyhedron& solid, Build build);

/// The same solid, whose vertex `i` is the old `order[i]`.
[[nodiscard]] Polyhedron reordered(const Polyhedron& solid, std::span<const int> order);

/// For a solid in textbook order: puts its base at the bottom, with the first side in front.
[[nodiscard]] Rotation uprightRotation(const Polyhedron& solid);

/// For a solid in textbook order: `turn`, spun about the axis that is square to the base, so that the solid keeps its
/// tilt. The near side goes to the right.
[[nodiscard]] Turn spunOnBase(const Polyhedron& solid, const Turn& turn, double halfTurns);

struct Viewpoint {
    Turn turn;
    Projection projection = Projection::Oblique;
};

/// For a solid in textbook order: upright, and turned so that no vertex seems to lie on an edge.
[[nodiscard]] Viewpoint textbookViewpoint(const Polyhedron& solid);

} // namespace nearside
