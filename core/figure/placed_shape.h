#pragma once

#include "core/figure/catalogue.h"

namespace nearside {

/// A row of the catalogue, fitted to one shape's frame.
struct PlacedShape {
    explicit PlacedShape(const ShapeBody& shape, const Style& style);

    [[nodiscard]] ShapeParts parts() const { return kind.draw(size); }
    /// In the frame's own coordinates.
    [[nodiscard]] Rect textBox() const;
    /// From the fractions that a custom outline is given in to the frame's own coordinates.
    [[nodiscard]] Transform fractionsToFrame() const { return Transform::scaling(size.w, size.h).then(toFrame); }

    const ShapeKind& kind; ///< The rectangle, for a name that the catalogue lacks.
    ShapeSize size;        ///< Before its quarter turns.
    Transform toFrame;     ///< Makes the quarter turns.
};

[[nodiscard]] const ShapeKind& kindOf(const ShapeBody& shape);
/// `Plain` for an element that is no shape.
[[nodiscard]] ShapeRole roleOf(const Element& element);

} // namespace nearside
