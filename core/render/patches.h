#pragma once

#include "core/figure/figure.h"

#include <QPainterPath>

#include <functional>

namespace nearside {

/// A rectangle that may be turned, by its corners on the page.
using Quad = std::array<Point, 4>;
[[nodiscard]] Quad quadOf(const Rect& box, const Transform& toPage = {});
/// True if `test` holds at each point of a fine mesh over it.
[[nodiscard]] bool holdsAllOver(const Quad& quad, const std::function<bool(Point)>& test);

/// An alpha, of 255, that lets too little through to be seen.
inline constexpr int asGoodAsOpaque = 250;

/// An area that an element paints, large enough to hide something: a fill, a broad or scribbled stroke, a label's
/// background or a picture.
class Patch {
public:
    enum class Source { Fill, Stroke };

    /// `opacity` is the element's.
    Patch(const QPainterPath& area, Color paint, double opacity, Source source = Source::Fill);
    Patch(const PlacedPicture& picture, double opacity);

    [[nodiscard]] const QPainterPath& area() const { return area_; }
    [[nodiscard]] const Rect& bounds() const { return bounds_; }
    [[nodiscard]] bool isStroke() const { return source_ == Source::Stroke; }
    /// Faded by the element's opacity. None for a picture.
    [[nodiscard]] Color color() const { return color_; }
    /// Its colour or its picture's there, before the element is faded. None outside it.
    [[nodiscard]] Color paintAt(Point point) const;
    /// Null for a colour, or for a picture that is faded.
    [[nodiscard]] const PlacedPicture* opaquePicture() const { return picture_ && !faded_ ? &*picture_ : nullptr; }
    [[nodiscard]] bool meets(const Quad& quad) const;
    [[nodiscard]] bool hides(Point point) const;
    /// A picture that may have holes hides only points.
    [[nodiscard]] bool hides(const Quad& quad) const;

private:
    QPainterPath area_;
    QPainterPath evenOddArea_; ///< The same outline. What it fills, `area_` fills too.
    Rect bounds_;
    Color paint_;
    Color color_;
    Source source_;
    bool faded_;
    std::optional<PlacedPicture> picture_;       ///< It hides where its pixels do.
    mutable std::weak_ptr<const QImage> pixels_; ///< Of that picture, while a cache of limited size keeps them.
};

/// False only if the element has no patches. It is quick.
[[nodiscard]] bool mayHavePatches(const Element& element);
/// From back to front. `figure` is the element's.
[[nodiscard]] std::vector<Patch> patchesOf(const Element& element, const Figure& figure);

} // namespace nearside
