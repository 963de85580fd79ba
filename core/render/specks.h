#pragma once

#include "core/render/pixel_buffer.h"
#include "core/render/surface.h"

namespace nearside {

/// Paints shapes and connectors that are only a few pixels across, as all are when a large diagram is seen whole.
/// It makes no figure for a connector, and one for all the shapes that differ only in their place.
class SpeckPainter {
public:
    /// `toPixels` only scales evenly and moves.
    SpeckPainter(const PixelBuffer& buffer, const Transform& toPixels) : buffer_(buffer), toPixels_(toPixels) {}

    /// Paints it without its text. False if it is no such speck, and nothing was painted.
    bool paint(const Scene& scene, Slot slot, const Tint& tint);

private:
    /// A painted path in pixels, from the corner of its shape's frame.
    struct Blot {
        std::vector<Polyline> polygons;
        Rect hull;
        Color fill;
        Color stroke;
        double width = 0;
    };
    struct Stencil {
        ShapeBody shape;
        Shared<Style> style;
        std::optional<std::vector<Blot>> blots; ///< None if such a shape is no speck.
    };

    bool paintConnector(const Course& course, const Style& style, const Tint& tint) const;
    bool paintShape(const Element& element, const Tint& tint);
    const Stencil& stencilFor(const Element& element);
    [[nodiscard]] std::optional<std::vector<Blot>> blotsOf(Element element) const;
    [[nodiscard]] double scale() const { return toPixels_.xAxis.x; }

    PixelBuffer buffer_;
    Transform toPixels_;
    std::vector<Stencil> stencils_; ///< The last few.
    std::size_t stencilsMade_ = 0;
};

} // namespace nearside
