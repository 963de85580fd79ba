#include "core/files/picture.h"
#include "core/files/svg_picture.h"
#include "core/render/painter_surface.h"
#include "core/render/picture_cache.h"
#include "core/render/qt_values.h"

#include <QPainter>

namespace nearside {

void PainterSurface::drawPicture(const PictureMark& picture, double opacity)
{
    const Frame& frame = picture.frame;
    const Transform unitToDevice = Transform::scaling(frame.width, frame.height).then(frame.toPage()).then(toDevice_);
    if (unitToDevice.determinant() == 0)
        return;
    const Vector size = Vector{frame.width, frame.height} * scale_;
    constexpr double largestCachedSvg = 2048;
    bool drawn = true;
    painter_.setOpacity(opacity);
    if (isSvg(*picture.picture) && (!onPixels_ || std::max(size.x, size.y) > largestCachedSvg)) {
        painter_.setTransform(toQt(unitToDevice));
        drawn = paintSvg(painter_, picture.picture->bytes, {0, 0, 1, 1});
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
