#pragma once

#include "core/pictures/late_cairo.h"
#include "core/pictures/svg_tree.h"

#include <QImage>

#include <mutex>

namespace nearside {

/// `scale` pixels to each unit of `size`, but with the longer side kept between `least` and `most`.
[[nodiscard]] QSize pixelSizeFor(Vector size, double scale, int least, int most);

/// A sifted SVG in librsvg's hands, for one thread. Each function throws `Error` if librsvg refuses it.
class SvgDrawing {
public:
    explicit SvgDrawing(const SvgTree& svg);

    /// `size` has the shape of the picture, since librsvg misplaces text that is stretched. With an id, only that
    /// element is painted.
    void paint(cairo_surface_t* target, QSize size, const QString& id = {}) const;
    [[nodiscard]] QImage pixels(QSize size) const;

    /// The bounds of all its elements, within the picture or not. The root's view box must be its size.
    [[nodiscard]] Rect reach() const;
    /// What the element would mark in an image of that size, with nothing in front of it.
    [[nodiscard]] QRect marksOf(const QString& id, QSize size) const;

private:
    std::shared_ptr<void> handle_;
    Vector size_;
};

/// An SVG as paths that can be painted at any scale. Only its filters and masks have become pixels. Safe to use from
/// several threads.
class SvgRecording {
public:
    /// `detail` is how many of those pixels its longer side has. Throws `Error`.
    explicit SvgRecording(const SvgTree& svg, int detail = 2048);

    void paint(cairo_t* context, const Transform& fromUnitSquare, double opacity = 1) const;
    [[nodiscard]] QImage pixels(QSize size, const Transform& fromUnitSquare) const;

private:
    QSize size_;
    CairoSurface paths_;
    mutable std::mutex mutex_;
};

} // namespace nearside
