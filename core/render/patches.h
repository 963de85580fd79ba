#pragma once

#include "core/figure/figure.h"

#include <QPainterPath>

namespace nearside {

/// A rectangle that may be turned, by its corners on the page.
using Quad = std::array<Point, 4>;
[[nodiscard]] Quad quadOf(const Rect& box, const Transform& toPage = {});

/// An area that an element paints, large enough to hide something: a fill, a broad or scribbled stroke, a label's
/// background or a picture.
class Patch {
public:
    Patch(const QPainterPath& area, Color color);
    Patch(const PlacedPicture& picture, double opacity);

    [[nodiscard]] const QPainterPath& area() const { return area_; }
    /// None for a picture.
    [[nodiscard]] Color color() const { return color_; }
    /// Nothing for a colour, or for a picture that is faded.
    [[nodiscard]] const std::optional<PlacedPicture>& opaquePicture() const { return opaquePicture_; }
    [[nodiscard]] bool meets(const Quad& quad) const;
    [[nodiscard]] bool hides(Point point) const;
    /// A picture that may have holes hides only points.
    [[nodiscard]] bool hides(const Quad& quad) const;

private:
    QPainterPath area_;
    Rect bounds_;
    Color color_;
    std::optional<PlacedPicture> opaquePicture_; ///< It hides where its pixels do.
};

/// False only if the element has no patches. It is quick.
[[nodiscard]] bool mayHavePatches(const Element& element);
/// From back to front. `figure` is the element's.
[[nodiscard]] std::vector<Patch> patchesOf(const Element& element, const Figure& figure);

} // namespace nearside
