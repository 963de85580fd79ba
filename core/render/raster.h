#pragma once

#include "core/render/surface.h"

class QImage;
class QRect;

namespace nearside {

struct PaintOptions {
    /// A label to leave out while it is being edited: its element, and its index there.
    std::optional<std::pair<Slot, std::size_t>> hiddenLabel;
    /// For a dark canvas: colours have their lightness turned over and keep their hue. Pictures stay as they are.
    bool dark = false;
};

/// Paints the scene over `image`, which is `Format_ARGB32_Premultiplied`. `toPixels` only scales evenly and moves.
/// Several threads may paint one scene at once, and images that adjoin meet with no seam.
void paintScene(QImage& image, const Scene& scene, const Transform& toPixels, const PaintOptions& options = {});

/// The same for those elements alone, in that order.
void paintElements(QImage& image, const Scene& scene, std::span<const Slot> elements, const Transform& toPixels,
                   const PaintOptions& options = {});

/// The same for one figure, such as a palette's sample.
void paintFigure(QImage& image, const Figure& figure, const Transform& toPixels, bool dark = false);

/// An image that shares the pixels of that part of `image`, and has no device pixel ratio.
[[nodiscard]] QImage viewOf(QImage& image, const QRect& part);

/// The part of the page where something that shows in `image` may lie.
[[nodiscard]] Rect areaShownIn(const QImage& image, const Transform& toPixels);

} // namespace nearside
