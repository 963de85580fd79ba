#include "core/pictures/picture.h"

#include "core/base/cache.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/progress.h"
#include "core/document/document.h"
#include "core/encoding/inflate.h"
#include "core/pictures/jpeg_parts.h"
#include "core/pictures/picture_pixels.h"
#include "core/pictures/picture_types.h"
#include "core/pictures/svg_drawing.h"
#include "core/pictures/svg_picture.h"

namespace nearside {
namespace {

/// The alpha of its pixels. Null if it hides all that is behind it.
QImage maskOf(const Picture& picture)
{
    if (picture.mimeType == jpegType)
        return {};
    const QImage pixels = isSvg(picture) ? svgPixelsOf(picture.bytes, {512, 512}) : pixelsOf(picture);
    return pixels.hasAlphaChannel() ? pixels.convertToFormat(QImage::Format_Alpha8) : QImage();
}

Picture croppedSvg(const Picture& picture, const Rect& part)
{
    const SvgTree svg = siftedSvg(picture.bytes);
    const QSize size = pixelSizeFor({svg.size.x * part.width(), svg.size.y * part.height()}, 4, 1024, 4096);
    const Transform toPixels =
        Transform::translation(Point{} - part.topLeft())
            .then(Transform::scaling(size.width() / part.width(), size.height() / part.height()));
    return pngPictureOf(SvgRecording(svg).pixels(size, toPixels));
}

bool isDamaged(const Picture& picture)
{
    if (!isSvg(picture))
        return (picture.mimeType == jpegType && !JpegParts(picture.bytes).isWhole) || pixelsOf(picture).isNull();
    try {
        const SvgDrawing loaded(siftedSvg(picture.bytes));
        return false;
    } catch (const Error&) {
        return true;
    }
}

} // namespace

void checkPixelLimit(Vector size)
{
    if (!(size.x * size.y <= limits::picturePixels))
        throw Error{"a picture of " + formatNumber(size.x) + " × " + formatNumber(size.y) +
                    " pixels is past the limit of " + std::to_string(limits::picturePixels / 1'000'000) +
                    " megapixels"};
}

Picture pictureFromBytes(std::string bytes)
{
    checkPictureType(bytes);
    const std::string_view type = pictureTypeOf(bytes);
    if (isGzip(bytes))
        bytes = inflated(bytes, Packing::Gzip);
    if (type == svgType)
        checkSvg(bytes);
    else
        checkPixelHeader(bytes);
    return {std::string(type), std::move(bytes)};
}

std::string bytesOfDataUrl(std::string_view url)
{
    constexpr std::string_view scheme = "data:";
    constexpr std::string_view marker = ";base64";
    url = trimmed(url);
    const auto comma = url.find(',');
    if (!equalIgnoringCase(url.substr(0, scheme.size()), scheme) || comma == std::string_view::npos)
        throw Error{R"(a picture must be inside the file, as "data:image/png;base64,…")"};
    const QByteArray data = QByteArray::fromPercentEncoding(QByteArrayView(url.substr(comma + 1)).toByteArray());
    const bool base64 =
        comma >= marker.size() && equalIgnoringCase(url.substr(comma - marker.size(), marker.size()), marker);
    return (base64 ? QByteArray::fromBase64(data) : data).toStdString();
}

Picture pictureFromDataUrl(std::string_view url)
{
    return pictureFromBytes(bytesOfDataUrl(url));
}

std::string dataUrlOf(const Picture& picture)
{
    return "data:" + picture.mimeType + ";base64," + QByteArray::fromStdString(picture.bytes).toBase64().toStdString();
}

Element imageElementOf(std::string bytes, Notes& notes)
{
    Picture picture = pictureFromBytes(std::move(bytes));
    Vector size;
    if (isSvg(picture)) {
        size = inspectSvg(picture.bytes, notes);
    } else {
        const QImage pixels = pixelsOf(picture);
        if (pixels.isNull())
            throw Error{damagedPicture};
        size = {static_cast<double>(pixels.width()), static_cast<double>(pixels.height())};
    }
    return {.body = Shared(ImageBody{{0, 0, size.x, size.y}, std::move(picture)})};
}

bool isSvg(const Picture& picture)
{
    return picture.mimeType == svgType;
}

double alphaAt(const Shared<Picture>& picture, Point fraction)
{
    static Cache<Shared<Picture>, QImage, PictureHash> masks(std::size_t{128} << 20);
    const QImage mask = masks.get(picture, [&] {
        const QImage made = maskOf(*picture);
        return std::pair(made, made.sizeInBytes() + picture->bytes.size());
    });
    if (mask.isNull())
        return 1;
    const auto index = [](double part, int count) {
        return part > 0 ? static_cast<int>(std::min(part * count, count - 1.0)) : 0;
    };
    return mask.constScanLine(index(fraction.y, mask.height()))[index(fraction.x, mask.width())] / 255.0;
}

Picture cropped(const Picture& picture, const Rect& fractions)
{
    constexpr Rect all{0, 0, 1, 1};
    constexpr double least = 1e-6;
    const Rect part = fractions.intersected(all);
    if (!(part.width() > least && part.height() > least))
        throw Error{"the crop leaves nothing of the picture"};
    if (isSvg(picture))
        return croppedSvg(picture, part);
    if (part == all)
        return picture;
    const QImage whole = pixelsOf(picture);
    if (whole.isNull())
        throw Error{damagedPicture};
    const Rect exact = Transform::scaling(whole.width(), whole.height())(part);
    const int left = std::min(qRound(exact.left), whole.width() - 1);
    const int top = std::min(qRound(exact.top), whole.height() - 1);
    const QImage kept =
        whole.copy(left, top, std::max(qRound(exact.right) - left, 1), std::max(qRound(exact.bottom) - top, 1));
    return picture.mimeType == jpegType ? jpegPictureOf(kept) : pngPictureOf(kept);
}

void notePictureFaults(const Document& document, Notes& notes)
{
    std::unordered_map<Shared<Picture>, bool, PictureHash> damaged;
    for (const Page& page : document.pages) {
        for (const Element& element : page.elements.all()) {
            const auto* image = element.as<ImageBody>();
            if (!image)
                continue;
            stopIfCancelled();
            const auto [verdict, isNew] = damaged.try_emplace(image->picture);
            if (isNew)
                verdict->second = isDamaged(*image->picture);
            if (verdict->second)
                notes.add("Pictures that are cut off or damaged", element.id);
        }
    }
}

std::size_t PictureHash::operator()(const Picture& picture) const
{
    constexpr std::size_t samples = 256;
    const std::string& bytes = picture.bytes;
    std::size_t hash = bytes.size();
    for (std::size_t at = 0; at < bytes.size(); at += bytes.size() / samples + 1)
        hash = hash * 131 + static_cast<unsigned char>(bytes[at]);
    return hash;
}

} // namespace nearside
