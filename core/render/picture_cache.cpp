#include "core/render/picture_cache.h"

#include "core/base/cache.h"
#include "core/files/picture.h"
#include "core/files/svg_picture.h"

#include <QImage>
#include <QPainter>

#include <bit>

namespace nearside {
namespace {

constexpr int anySize = 1 << 30;

struct PictureKey {
    Shared<Picture> picture; ///< Held, so that no other picture comes to have its address.
    QSize size;

    bool operator==(const PictureKey& other) const { return &*picture == &*other.picture && size == other.size; }
};

struct PictureKeyHash {
    std::size_t operator()(const PictureKey& key) const { return qHashMulti(0, &*key.picture, key.size); }
};

QImage svgPixels(const Picture& picture, QSize size)
{
    QImage pixels(size, QImage::Format_ARGB32_Premultiplied);
    pixels.fill(Qt::transparent);
    QPainter painter(&pixels);
    const bool drawn = paintSvg(painter, picture.bytes, pixels.rect());
    painter.end();
    return drawn ? pixels : QImage();
}

QImage decodedPixels(const Picture& picture)
{
    QImage pixels = pixelsOf(picture);
    pixels.convertTo(pixels.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    return pixels;
}

template <class Make>
QImage remembered(const PictureKey& key, Make make)
{
    static Cache<PictureKey, QImage, PictureKeyHash> pictures(std::size_t{512} << 20);
    return pictures.get(key, [&] {
        const QImage pixels = make();
        return std::pair(pixels, pixels.sizeInBytes() + key.picture->bytes.size());
    });
}

} // namespace

QImage cachedPixels(const Shared<Picture>& picture, Vector size)
{
    const auto powerOfTwo = [](double length) {
        return static_cast<int>(
            std::bit_ceil(static_cast<unsigned>(std::clamp(std::ceil(length), 1.0, anySize / 2.0))));
    };
    const QSize wanted(powerOfTwo(size.x), powerOfTwo(size.y));
    return remembered({picture, wanted}, [&] {
        if (isSvg(*picture))
            return svgPixels(*picture, wanted);
        const QImage whole = remembered({picture, {anySize, anySize}}, [&] { return decodedPixels(*picture); });
        return whole.isNull()
                   ? whole
                   : whole.scaled(wanted.boundedTo(whole.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    });
}

} // namespace nearside
