#include "core/pictures/picture_pixels.h"

#include "core/base/error.h"
#include "core/pictures/colour_space.h"
#include "core/pictures/jpeg_parts.h"
#include "core/pictures/picture.h"
#include "core/pictures/picture_types.h"
#include "core/pictures/png_chunks.h"
#include "core/pictures/png_writer.h"

#include <QBuffer>
#include <QImageReader>
#include <QLibrary>
#include <QLoggingCategory>
#include <QtEndian>

#include <png.h>

namespace nearside {
namespace {

/// Our own messages name a damaged picture. Those of the libraries would only puzzle.
void silenceDecoders(std::string_view type)
{
    [[maybe_unused]] static const bool qtIsQuiet =
        (QLoggingCategory::setFilterRules("qt.gui.imageio*=false\nqt.gui.icc=false"), true);
    if (type != tiffType)
        return;
    [[maybe_unused]] static const bool tiffIsQuiet = [] {
        for (const char* name : {"TIFFSetErrorHandler", "TIFFSetWarningHandler"})
            if (const QFunctionPointer setHandler = QLibrary::resolve("tiff", 6, name))
                reinterpret_cast<void* (*)(void*)>(setHandler)(nullptr);
        return true;
    }();
}

/// Qt is told the format, because its own guess might be SVG, which it reads unguarded.
class PixelReader {
public:
    PixelReader(std::string_view bytes, std::string_view type)
    {
        constexpr int mostMegabytes = limits::picturePixels * 8 >> 20;
        [[maybe_unused]] static const bool limitRaised = (QImageReader::setAllocationLimit(mostMegabytes + 1), true);
        silenceDecoders(type);
        const QByteArray format = QByteArrayView(type.substr(type.find('/') + 1)).toByteArray();
        buffer_.setData(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
        reader_.setDevice(&buffer_);
        reader_.setFormat(format);
        reader_.setAutoDetectImageFormat(false);
        reader_.setAutoTransform(type == tiffType);
        const QSizeF size = reader_.size();
        if (size.isEmpty() && !QImageReader::supportedImageFormats().contains(format))
            throw Error{"this " + format.toUpper().toStdString() +
                        " picture needs Qt's plug-ins for image formats, which are not installed"};
        if (size.isEmpty())
            throw Error{damagedPicture};
        checkPixelLimit({size.width(), size.height()});
    }

    [[nodiscard]] QImage read() { return reader_.read(); }

private:
    QBuffer buffer_;
    QImageReader reader_;
};

/// libpng calls a very large header damaged, which would hide the real cause.
void checkPngHeader(std::string_view bytes)
{
    constexpr std::size_t widthAt = 16;
    const auto lengthAt = [&](std::size_t at) {
        return at + 4 <= bytes.size() ? static_cast<double>(qFromBigEndian<quint32>(&bytes[at])) : 0;
    };
    const Vector size{lengthAt(widthAt), lengthAt(widthAt + 4)};
    if (size.x == 0 || size.y == 0)
        throw Error{damagedPicture};
    checkPixelLimit(size);
}

/// Not through Qt, which lets libpng print its errors.
DecodedPicture storedPixelsOfPng(std::string_view bytes)
{
    // With no other chunks, libpng leaves the colours as they are stored.
    const std::string bare = pngWithOnly(bytes, {"IHDR", "PLTE", "tRNS", "IDAT"});
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, void (*)(png_image*)> guard(&png, png_image_free);
    if (!isPng(bytes) || !png_image_begin_read_from_memory(&png, bare.data(), bare.size()))
        return {};
    QImage pixels(static_cast<int>(png.width), static_cast<int>(png.height),
                  png.format & PNG_FORMAT_FLAG_ALPHA ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    png.format = std::endian::native == std::endian::little ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (pixels.isNull() || !png_image_finish_read(&png, nullptr, pixels.bits(), 0, nullptr))
        return {};
    pixels.setColorSpace(colourSpaceOfPng(bytes));
    return {.pixels = pixels, .hasSurplus = png.warning_or_error != 0};
}

std::string_view exifOfWebp(std::string_view bytes)
{
    constexpr std::size_t headSize = 8;
    for (std::size_t at = 12; at + headSize <= bytes.size();) {
        const std::size_t size = qFromLittleEndian<quint32>(&bytes[at + 4]);
        if (bytes.substr(at, 4) == "EXIF")
            return bytes.substr(at + headSize, size);
        at += headSize + size + size % 2;
    }
    return {};
}

/// A TIFF is turned as it is read.
Orientation orientationOf(std::string_view bytes, std::string_view type)
{
    if (type == jpegType)
        return JpegParts(bytes).orientation;
    if (type == pngType)
        return Orientation(pngChunkData(bytes, "eXIf"));
    return Orientation(type == webpType ? exifOfWebp(bytes) : std::string_view());
}

/// Qt would write an image's texts and colour space into the file, and the density of this machine's screen.
QImage pixelsAlone(const QImage& image)
{
    QImage bare = image.convertToFormat(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    if (!bare.textKeys().empty())
        bare = QImage(bare.constBits(), bare.width(), bare.height(), bare.bytesPerLine(), bare.format()).copy();
    constexpr int unitsPerMetre = 3780;
    bare.setDotsPerMeterX(unitsPerMetre);
    bare.setDotsPerMeterY(unitsPerMetre);
    bare.setColorSpace({});
    bare.setOffset({});
    return bare;
}

} // namespace

void checkPixelHeader(std::string_view bytes)
{
    if (const std::string_view type = pictureTypeOf(bytes); type == pngType)
        checkPngHeader(bytes);
    else
        const PixelReader header(bytes, type);
}

DecodedPicture decodedPicture(std::string_view bytes)
{
    checkPictureType(bytes);
    const std::string_view type = pictureTypeOf(bytes);
    if (type == svgType)
        return {};
    if (type == pngType)
        checkPngHeader(bytes);
    silenceDecoders(type);
    DecodedPicture decoded =
        type == pngType ? storedPixelsOfPng(bytes) : DecodedPicture{PixelReader(bytes, type).read()};
    QImage& pixels = decoded.pixels;
    if (pixels.isNull())
        return {};
    const QColorSpace colours = pixels.colorSpace();
    pixels = pixelsAlone(pixels);
    decoded.wasRecoloured = !looksLikeSrgb(colours);
    if (decoded.wasRecoloured)
        pixels.applyColorTransform(colours.transformationToColorSpace(QColorSpace::SRgb));
    const Orientation orientation = orientationOf(bytes, type);
    decoded.wasTurned = !orientation.isUpright();
    if (decoded.wasTurned)
        pixels = orientation.turned(pixels);
    return decoded;
}

QImage pixelsOf(const Picture& picture)
{
    try {
        return decodedPicture(picture.bytes).pixels;
    } catch (const Error&) {
        return {};
    }
}

Picture pngPictureOf(const QImage& pixels)
{
    QImage bare = pixelsAlone(pixels);
    bool opaque = true;
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(bare.bits()), bare.sizeInBytes() / sizeof(QRgb))) {
        opaque = opaque && qAlpha(pixel) == 255;
        if (qAlpha(pixel) == 0 && bare.format() == QImage::Format_ARGB32)
            pixel = 0;
    }
    if (opaque)
        bare.reinterpretAsFormat(QImage::Format_RGB32);
    return {std::string(pngType), pngOf(bare)};
}

Picture jpegPictureOf(const QImage& pixels)
{
    constexpr int quality = 95;
    QBuffer buffer;
    if (!pixelsAlone(pixels).save(&buffer, "jpeg", quality))
        throw Error{"the JPEG cannot be made"};
    return {std::string(jpegType), buffer.data().toStdString()};
}

} // namespace nearside
