#include "core/pictures/grey_picture.h"

#include "core/base/cache.h"
#include "core/base/error.h"
#include "core/pictures/picture.h"
#include "core/pictures/picture_pixels.h"
#include "core/pictures/picture_types.h"
#include "core/pictures/svg_picture.h"

#include <QImage>

namespace nearside {
namespace {

/// Enough to print it across a sheet of A4.
QImage pixelsToPrint(const Picture& svg)
{
    Notes unread;
    const Vector size = inspectSvg(svg.bytes, unread);
    const double longer = std::max(size.x, size.y);
    const double scale = std::clamp(8 * longer, 512.0, 2048.0) / longer;
    return svgPixelsOf(svg.bytes, QSizeF(size.x * scale, size.y * scale).toSize().expandedTo({1, 1}));
}

Shared<Picture> greyVersionOf(const Shared<Picture>& picture)
{
    try {
        QImage pixels = isSvg(*picture) ? pixelsToPrint(*picture) : pixelsOf(*picture);
        if (pixels.isNull())
            return picture;
        pixels.convertTo(pixels.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(pixels.bits()), pixels.sizeInBytes() / sizeof(QRgb)))
            pixel = qRgba(qGray(pixel), qGray(pixel), qGray(pixel), qAlpha(pixel));
        return picture->mimeType == jpegType ? jpegPictureOf(pixels) : pngPictureOf(pixels);
    } catch (const Error&) {
        return picture;
    }
}

} // namespace

Shared<Picture> inGrey(const Shared<Picture>& picture)
{
    static Cache<Shared<Picture>, Shared<Picture>, PictureHash> recent(std::size_t{256} << 20);
    return recent.get(picture, [&] {
        const Shared<Picture> grey = greyVersionOf(picture);
        return std::pair(grey, picture->bytes.size() + grey->bytes.size());
    });
}

} // namespace nearside
