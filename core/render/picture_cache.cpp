#include "core/render/picture_cache.h"

#include "core/base/cache.h"
#include "core/base/error.h"
#include "core/pictures/picture.h"
#include "core/pictures/svg_drawing.h"
#include "core/pictures/svg_picture.h"

#include <QImage>
#include <QtMath>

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
            return svgPixelsOf(picture->bytes, wanted);
        const QImage whole = remembered({picture, {anySize, anySize}}, [&] { return decodedPixels(*picture); });
        return whole.isNull()
                   ? whole
                   : whole.scaled(wanted.boundedTo(whole.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    });
}

QImage partOfSvg(const Shared<Picture>& picture, Vector size, const Transform& fromUnitSquare)
{
    using Recording = std::shared_ptr<const SvgRecording>;
    static Cache<PictureKey, Recording, PictureKeyHash> recordings(std::size_t{256} << 20);
    const Recording recording = recordings.get({picture, {}}, [&] {
        const std::size_t roughCost = (std::size_t{8} << 20) + 10 * picture->bytes.size();
        try {
            return std::pair(std::make_shared<const SvgRecording>(siftedSvg(picture->bytes)), roughCost);
        } catch (const Error&) {
            return std::pair(Recording(), picture->bytes.size());
        }
    });
    return recording ? recording->pixels({qCeil(size.x), qCeil(size.y)}, fromUnitSquare) : QImage();
}

} // namespace nearside
