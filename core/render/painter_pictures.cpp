#include "core/pictures/picture.h"
#include "core/render/painter_surface.h"
#include "core/render/picture_cache.h"
#include "core/render/qt_values.h"

#include <QPainter>

namespace nearside {
namespace {

/// Draws just the part that is in view. False if the picture is damaged.
bool drawLargeSvg(QPainter& painter, const Shared<Picture>& picture, const Transform& unitToDevice, const Rect& view)
{
    const Rect whole = unitToDevice(Rect{0, 0, 1, 1});
    const Rect shown = whole.intersected(view);
    if (!(shown.width() > 0 && shown.height() > 0))
        return true;
    const QRect part = toQt(shown).toAlignedRect();
    // A printer has more dots than are worth painting, and cairo's coordinates end at eight million.
    constexpr double mostPixels = 32e6;
    constexpr double farthest = 2e6;
    const double shrink = std::min({1.0, std::sqrt(mostPixels / part.width() / part.height()),
                                    farthest / std::max(whole.width(), whole.height()),
                                    16'384.0 / std::max(part.width(), part.height())});
    const Vector size{std::ceil(part.width() * shrink), std::ceil(part.height() * shrink)};
    const Transform deviceToPixels = Transform::translation({-1.0 * part.x(), -1.0 * part.y()})
                                         .then(Transform::scaling(size.x / part.width(), size.y / part.height()));
    const QImage pixels = partOfSvg(picture, size, unitToDevice.then(deviceToPixels));
    painter.drawImage(part, pixels);
    return !pixels.isNull();
}

} // namespace

void PainterSurface::drawPicture(const PlacedPicture& picture, double opacity)
{
    const Frame& frame = picture.frame;
    const Transform unitToDevice = Transform::scaling(frame.width, frame.height).then(frame.toPage()).then(toDevice_);
    if (unitToDevice.determinant() == 0)
        return;
    const Vector size = Vector{frame.width, frame.height} * scale_;
    constexpr double largestCachedSvg = 2048;
    bool drawn = true;
    painter_.setOpacity(opacity);
    if (isSvg(*picture.picture) && std::max(size.x, size.y) > largestCachedSvg) {
        drawn = drawLargeSvg(painter_, picture.picture, unitToDevice, view_);
    } else if (const QImage pixels = cachedPixels(picture.picture, size); !pixels.isNull()) {
        drawPixels(pixels, unitToDevice);
    } else {
        drawn = false;
    }
    painter_.resetTransform();
    painter_.setOpacity(1);
    if (!drawn) {
        static const Path crossedBox = Path::fromSvg("M0 0 L1 0 L1 1 L0 1 Z M0 0 L1 1 M1 0 L0 1");
        drawPath(crossedBox.transformed(unitToDevice.then(toDevice_.inverse())), {}, {Color::rgb(0x94a3b8), 1});
    }
}

void PainterSurface::drawPixels(const QImage& pixels, const Transform& unitToDevice)
{
    const Rect whole{0, 0, static_cast<double>(pixels.width()), static_cast<double>(pixels.height())};
    const Transform pixelsToDevice = Transform::scaling(1 / whole.right, 1 / whole.bottom).then(unitToDevice);
    const Rect shown = pixelsToDevice.inverse()(view_).grown(2).intersected(whole);
    if (shown.empty())
        return;
    const QRect part = toQt(shown).toAlignedRect();
    painter_.setTransform(toQt(pixelsToDevice));
    painter_.drawImage(part, pixels, part);
}

} // namespace nearside
