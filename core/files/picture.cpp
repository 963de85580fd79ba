#include "core/files/picture.h"

#include "core/base/cache.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/document/document.h"
#include "core/files/svg_picture.h"
#include "core/files/xml.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QtEndian>

namespace nearside {
namespace {

constexpr std::string_view svgType = "image/svg+xml";
constexpr std::string_view pngType = "image/png";
constexpr std::string_view jpegType = "image/jpeg";

/// Reads a picture that is no SVG. Qt is told its format, because its own guess might be SVG, which it reads unguarded.
class PixelReader {
public:
    explicit PixelReader(std::string_view bytes) : bytes_(bytes), type_(pictureTypeOf(bytes))
    {
        constexpr int mostMegabytes = limits::picturePixels * 8 >> 20;
        [[maybe_unused]] static const bool limitRaised = (QImageReader::setAllocationLimit(mostMegabytes + 1), true);
        if (type_.empty() || type_ == svgType)
            throw Error{"the picture is no PNG, JPEG, GIF, BMP or SVG"};
        buffer_.setData(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
        reader_.setDevice(&buffer_);
        reader_.setFormat(QByteArrayView(type_.substr(type_.find('/') + 1)).toByteArray());
        reader_.setAutoDetectImageFormat(false);
        reader_.setAutoTransform(true);
        checkSize();
    }

    [[nodiscard]] bool isTurned() const { return reader_.transformation() != QImageIOHandler::TransformationNone; }
    [[nodiscard]] QImage read() { return reader_.read(); }

private:
    void checkSize() const
    {
        // libpng calls a very large header damaged, which would hide the real cause.
        constexpr std::size_t pngWidthAt = 16;
        const bool isPng = type_ == pngType && bytes_.size() >= pngWidthAt + 8;
        const QSizeF size = isPng ? QSizeF(qFromBigEndian<quint32>(&bytes_[pngWidthAt]),
                                           qFromBigEndian<quint32>(&bytes_[pngWidthAt + 4]))
                                  : QSizeF(reader_.size());
        if (size.isEmpty())
            throw Error{"the picture is cut off or damaged"};
        checkPixelLimit({size.width(), size.height()});
    }

    std::string_view bytes_;
    std::string_view type_;
    QBuffer buffer_;
    QImageReader reader_;
};

QImage seenPixels(const Picture& picture)
{
    if (!isSvg(picture))
        return pixelsOf(picture);
    Notes notes;
    const Vector size = inspectSvg(picture.bytes, notes);
    QImage pixels(QSizeF(size.x, size.y).scaled(2048, 2048, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
                  QImage::Format_ARGB32_Premultiplied);
    pixels.fill(Qt::transparent);
    QPainter painter(&pixels);
    paintSvg(painter, picture.bytes, pixels.rect());
    painter.end();
    return pixels;
}

} // namespace

void checkPixelLimit(Vector size)
{
    if (!(size.x * size.y <= limits::picturePixels))
        throw Error{"a picture of " + formatNumber(size.x) + " × " + formatNumber(size.y) +
                    " pixels is past the limit of " + std::to_string(limits::picturePixels / 1'000'000) +
                    " megapixels"};
}

std::string_view pictureTypeOf(std::string_view bytes)
{
    constexpr auto signatures = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"\x89PNG", pngType}, {"\xff\xd8\xff", jpegType}, {"GIF8", "image/gif"}, {"BM", "image/bmp"}});
    for (const auto& [signature, type] : signatures)
        if (bytes.starts_with(signature))
            return type;
    return xmlRootName(bytes) == "svg" ? svgType : std::string_view();
}

Picture pictureFromBytes(std::string bytes)
{
    const std::string_view type = pictureTypeOf(bytes);
    if (type == svgType)
        checkSvg(bytes);
    else
        const PixelReader header(bytes);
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
            throw Error{"the picture is cut off or damaged"};
        size = {static_cast<double>(pixels.width()), static_cast<double>(pixels.height())};
    }
    return {.body = Shared(ImageBody{{0, 0, size.x, size.y}, std::move(picture)})};
}

bool isSvg(const Picture& picture)
{
    return picture.mimeType == svgType;
}

QImage pixelsOf(const Picture& picture)
{
    try {
        return PixelReader(picture.bytes).read();
    } catch (const Error&) {
        return {};
    }
}

double alphaAt(const Shared<Picture>& picture, Point fraction)
{
    static Cache<Shared<Picture>, QImage, PictureHash> masks(std::size_t{64} << 20);
    const QImage mask = masks.get(picture, [&] {
        const QImage made = seenPixels(*picture).convertToFormat(QImage::Format_Alpha8);
        return std::pair(made, made.sizeInBytes() + picture->bytes.size());
    });
    if (mask.isNull())
        return 1;
    const auto index = [](double part, int count) {
        return static_cast<int>(std::clamp(part * count, 0.0, count - 1.0));
    };
    return mask.constScanLine(index(fraction.y, mask.height()))[index(fraction.x, mask.width())] / 255.0;
}

Picture cropped(const Picture& picture, const Rect& fractions)
{
    const QImage whole = seenPixels(picture);
    if (whole.isNull())
        throw Error{"the picture is cut off or damaged"};
    const Rect part = fractions.intersected({0, 0, 1, 1});
    if (!(part.width() > 0 && part.height() > 0))
        throw Error{"the crop leaves nothing of the picture"};
    QBuffer buffer;
    whole
        .copy(QRectF(part.left * whole.width(), part.top * whole.height(), part.width() * whole.width(),
                     part.height() * whole.height())
                  .toRect())
        .save(&buffer, "png");
    return {std::string(pngType), buffer.data().toStdString()};
}

void notePictureFaults(const Document& document, Notes& notes)
{
    for (const Page& page : document.pages)
        for (const Element& element : page.elements.all())
            if (const auto* image = element.as<ImageBody>(); image && seenPixels(*image->picture).isNull())
                notes.add("Pictures that are cut off or damaged", element.id);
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

Picture portable(const Picture& picture)
{
    if (isSvg(picture) || picture.mimeType == pngType)
        return picture;
    const bool isJpeg = picture.mimeType == jpegType;
    if (isJpeg && !PixelReader(picture.bytes).isTurned())
        return picture;
    constexpr int jpegQuality = 95;
    QBuffer buffer;
    pixelsOf(picture).save(&buffer, isJpeg ? "jpeg" : "png", isJpeg ? jpegQuality : -1);
    return {std::string(isJpeg ? jpegType : pngType), buffer.data().toStdString()};
}

} // namespace nearside
