#include "core/render/blanking.h"

#include "core/files/picture.h"
#include "core/render/picture_cache.h"
#include "core/render/qt_values.h"

#include <QBuffer>
#include <QPainter>

namespace nearside {
namespace {

QImage pixelsToBlank(const PictureMark& mark)
{
    if (!isSvg(*mark.picture))
        return pixelsOf(*mark.picture);
    constexpr double pixelsPerUnit = 4; // Enough for print.
    constexpr double longestSide = 4096;
    const Vector size{mark.frame.width, mark.frame.height};
    return cachedPixels(mark.picture, size * std::min(pixelsPerUnit, longestSide / std::max(size.x, size.y)));
}

/// Where `cover` lies over the pixels, less a rim that a viewer blends into what shows beside it.
QImage maskOf(const QPainterPath& cover, QColor color, const QRect& part)
{
    constexpr double rim = 1.5;
    QImage mask(part.size(), QImage::Format_ARGB32_Premultiplied);
    mask.fill(Qt::transparent);
    QPainter painter(&mask);
    painter.translate(-part.topLeft());
    painter.fillPath(cover, color);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.strokePath(cover.simplified(), QPen(Qt::black, 2 * rim, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    return mask;
}

/// True if it is all of one colour, and so has nothing to give away.
bool isBlank(const QImage& image)
{
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / sizeof(QRgb));
    return std::ranges::adjacent_find(pixels, std::not_equal_to()) == pixels.end();
}

} // namespace

std::optional<Picture> blankedUnder(const PictureMark& mark, std::span<const Patch* const> covers)
{
    const Frame& frame = mark.frame;
    if (frame.width <= 0 || frame.height <= 0)
        return std::nullopt;
    const QImage original = pixelsToBlank(mark).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (original.isNull())
        return std::nullopt;
    const QTransform toPixels = toQt(frame.toPage().inverse().then(
        Transform::scaling(original.width() / frame.width, original.height() / frame.height)));
    QImage pixels = original;
    QPainter painter(&pixels);
    for (const Patch* cover : covers) {
        const QPainterPath area = toPixels.map(cover->area());
        const QRect part = (area.boundingRect() & pixels.rect()).toAlignedRect();
        if (!part.isEmpty() && !isBlank(original.copy(part)))
            painter.drawImage(part.topLeft(), maskOf(area, toQt(cover->color()), part));
    }
    painter.end();
    if (pixels == original)
        return std::nullopt;
    constexpr int jpegQuality = 95;
    const bool isJpeg = mark.picture->mimeType == "image/jpeg";
    QBuffer buffer;
    pixels.save(&buffer, isJpeg ? "jpeg" : "png", isJpeg ? jpegQuality : -1);
    return portable({isJpeg ? "image/jpeg" : "image/png", buffer.data().toStdString()});
}

} // namespace nearside
