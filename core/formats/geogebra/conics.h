#pragma once

#include "core/formats/geogebra/tags.h"
#include "core/plane/term.h"

namespace nearside::geogebra {

/// Where `xx x² + yy y² + 2 xy x y + 2 linear · (x, y) + constant` is 0.
struct Conic {
    double xx = 0;
    double yy = 0;
    double xy = 0;
    Vector linear;
    double constant = 0;

    [[nodiscard]] static std::optional<Conic> of(Tag matrix);

    /// How far the point is from it, if that is not far.
    [[nodiscard]] double distanceTo(Point point) const;
    /// A circle or an ellipse; or a curve that goes at least `reach` from the origin for a parabola, and has both
    /// branches for a hyperbola. Nothing for a pair of lines, or for no points at all.
    [[nodiscard]] std::optional<plane::Term> term(double reach) const;
};

} // namespace nearside::geogebra
