#include "core/render/blanking.h"

#include "core/pictures/picture.h"
#include "core/pictures/picture_pixels.h"
#include "core/pictures/picture_types.h"
#include "core/render/picture_cache.h"
#include "core/render/qt_values.h"

#include <QPainter>

namespace nearside {
namespace {

QImage pixelsToBlank(const PlacedPicture& placed)
{
    if (!isSvg(*placed.picture))
        return pixelsOf(*placed.picture);
    constexpr double pixelsPerUnit = 4; // Enough for print.
    constexpr double longestSide = 4096;
    const Vector size{placed.frame.width, placed.frame.height};
    return cachedPixels(placed.picture, size * std::min(pixelsPerUnit, longestSide / std::max(size.x, size.y)));
}

void paintCover(QPainter& painter, const Patch& cover, const Transform& toPixels)
{
    if (const PlacedPicture* sticker = cover.opaquePicture()) {
        const Transform placed = sticker->frame.toPage().then(toPixels);
        const Rect frame = sticker->frame.local();
        constexpr double someDetail = 512;
        painter.setTransform(toQt(placed));
        painter.drawImage(toQt(frame), cachedPixels(sticker->picture, {someDetail, someDetail}));
    } else {
        painter.setTransform(toQt(toPixels));
        painter.fillPath(cover.area(), toQt(cover.color()));
    }
}

/// Takes each pixel that `covers` hides wholly. One that is transparent has nothing to give away. Returns true if any
/// changed.
bool takeOpaquePixels(QImage& pixels, const QImage& covers)
{
    bool changed = false;
    for (int y = 0; y < pixels.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(pixels.scanLine(y));
        const auto* over = reinterpret_cast<const QRgb*>(covers.constScanLine(y));
        for (int x = 0; x < pixels.width(); ++x)
            if (qAlpha(over[x]) == 255 && qAlpha(row[x]) > 0)
                changed = std::exchange(row[x], over[x]) != over[x] || changed;
    }
    return changed;
}

} // namespace

std::optional<Picture> blankedUnder(const PlacedPicture& placed, std::span<const Patch* const> covers)
{
    const Frame& frame = placed.frame;
    // Copies of one picture in a pile give nothing away about each other.
    const auto isCopy = [&](const Patch* cover) {
        return cover->opaquePicture() && cover->opaquePicture()->picture == placed.picture;
    };
    if (frame.width <= 0 || frame.height <= 0 || std::ranges::all_of(covers, isCopy))
        return std::nullopt;
    QImage pixels = pixelsToBlank(placed).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QImage painted(pixels.size(), pixels.format());
    if (painted.isNull())
        return std::nullopt;
    painted.fill(Qt::transparent);
    const Transform toPixels =
        frame.toPage().inverse().then(Transform::scaling(pixels.width() / frame.width, pixels.height() / frame.height));
    QPainter painter(&painted);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (const Patch* cover : covers)
        paintCover(painter, *cover, toPixels);
    painter.end();
    if (!takeOpaquePixels(pixels, painted))
        return std::nullopt;
    return placed.picture->mimeType == jpegType ? jpegPictureOf(pixels) : pngPictureOf(pixels);
}

} // namespace nearside
