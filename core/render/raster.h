#pragma once

#include "core/render/pixel_buffer.h"
#include "core/render/surface.h"

#include <QDeadlineTimer>

class QImage;
class QRect;

namespace nearside {

/// Paints those elements over `image`, in that order. The image is `Format_ARGB32_Premultiplied`, and `toPixels` only
/// scales evenly and moves. Several threads may paint one scene at once, and images that adjoin meet with no seam.
/// For speed, text and arrowheads too small to make out are left out. Once `deadline` has passed it stops, though never
/// before it has painted some, and returns how many.
std::size_t paintElements(QImage& image, const Scene& scene, std::span<const Slot> elements, const Transform& toPixels,
                          bool dark = false, QDeadlineTimer deadline = QDeadlineTimer::Forever);

/// The same with nothing left out, however small. Of `options`, those that depend on the image are set here.
void paintInFull(QImage& image, const Scene& scene, std::span<const Slot> elements, const Transform& toPixels,
                 DrawOptions options);

/// Of an image that is `Format_ARGB32_Premultiplied`.
[[nodiscard]] PixelBuffer pixelsOf(QImage& image);

/// An image that shares the pixels of that part of `image`, and has no device pixel ratio.
[[nodiscard]] QImage viewOf(QImage& image, const QRect& part);

/// The part of the page where something that shows in `image` may lie.
[[nodiscard]] Rect areaShownIn(const QImage& image, const Transform& toPixels);

} // namespace nearside
