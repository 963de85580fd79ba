#pragma once

#include "core/formats/export.h"
#include "core/formats/import.h"
#include "core/pictures/picture.h"
#include "tests/support/elements.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QImage>
#include <QRandomGenerator>
#include <QTemporaryDir>

// What the tests of placed pictures and of PDF share.
namespace nearside::testing {

inline std::string encodedAs(const QImage& image, const char* format)
{
    QBuffer buffer;
    if (!image.save(&buffer, format, 100))
        throw std::runtime_error(std::string("Qt cannot write ") + format);
    return buffer.data().toStdString();
}

inline QImage decodedByQt(const std::string& bytes)
{
    return QImage::fromData(QByteArray::fromStdString(bytes));
}

/// 40 by 20, red on the left and blue on the right.
inline std::string redAndBlue(const char* format)
{
    QImage image(40, 20, QImage::Format_RGB32);
    for (int i = 0; i < 40 * 20; ++i)
        image.setPixel(i % 40, i / 40, i % 40 < 20 ? qRgb(255, 0, 0) : qRgb(0, 0, 255));
    return encodedAs(image, format);
}

/// Pixels that do not compress. `fixed` holds the bits that are set in all of them.
inline QImage noiseImage(QSize size, QImage::Format format = QImage::Format_RGB32, QRgb fixed = 0xff000000)
{
    QImage image(size, format);
    QRandomGenerator random(1);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb)))
        pixel = random.generate() | fixed;
    return image;
}

inline std::string svgWith(const std::string& attributes, const std::string& content = {})
{
    return "<svg xmlns='http://www.w3.org/2000/svg' " + attributes + ">" + content + "</svg>";
}

inline std::string svgHolding(const std::string& content)
{
    return svgWith("width='40' height='20'", content);
}

inline std::string svgShowing(const std::string& link)
{
    return svgHolding("<image width='40' height='20' href='" + link + "'/>");
}

inline std::string withJpegSegment(std::string jpeg, char marker, const std::string& data)
{
    const std::size_t size = data.size() + 2;
    return jpeg.insert(2, std::string{'\xff', marker, static_cast<char>(size >> 8), static_cast<char>(size)} + data);
}

inline std::string withPngChunk(std::string png, const std::string& type, const std::string& data)
{
    const auto bigEndian = [](std::size_t n) {
        return std::string{static_cast<char>(n >> 24), static_cast<char>(n >> 16), static_cast<char>(n >> 8),
                           static_cast<char>(n)};
    };
    quint32 checksum = ~0U;
    for (const unsigned char byte : type + data) {
        checksum ^= byte;
        for (int bit = 0; bit < 8; ++bit)
            checksum = (checksum >> 1) ^ (checksum & 1 ? 0xedb88320 : 0);
    }
    constexpr std::size_t afterHeader = 33;
    return png.insert(afterHeader, bigEndian(data.size()) + type + data + bigEndian(~checksum));
}

/// An EXIF block with that orientation, and words after it.
inline std::string exifSaying(int orientation, const std::string& words = {})
{
    return QByteArray::fromHex("49492a0008000000 0100 1201030001000000").toStdString() +
           static_cast<char>(orientation) + std::string(7, '\0') + words;
}

inline std::string withExif(const std::string& jpeg, int orientation, const std::string& words = {})
{
    return withJpegSegment(jpeg, '\xe1', std::string("Exif\0\0", 6) + exifSaying(orientation, words));
}

inline Element placedPicture(Id id, const std::string& bytes, const Frame& frame, const Style& style = {})
{
    return {std::move(id), Shared(ImageBody{frame, pictureFromBytes(bytes)}), style};
}

inline Document diagramHolding(std::vector<Element> elements)
{
    Document document;
    document.pages = {makePage(std::move(elements))};
    return document;
}

/// What a program prints when its arguments `IN` name the diagram, exported to a file with that ending.
inline QByteArray outputOnExport(const Document& document, const std::string& suffix, const QString& program,
                                 QStringList arguments)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath(QString::fromStdString("exported" + suffix));
    writeTo(path, exportBytes(document, *exportFormatFor(suffix)));
    std::ranges::replace(arguments, QString("IN"), path);
    return outputOf(program, arguments);
}

/// The diagram as a ".png", a ".svg" or a ".pdf" shows it, at a pixel to a unit and less the margin.
inline QImage shownAs(const Document& document, const std::string& suffix = ".png")
{
    QImage image = decodedByQt(exportBytes(document, *exportFormatFor(".png")));
    const QRect inside = image.rect().adjusted(10, 10, -10, -10);
    if (suffix == ".svg")
        image = QImage::fromData(outputOnExport(document, suffix, "rsvg-convert", {"IN"}));
    if (suffix == ".pdf")
        image = QImage::fromData(
            outputOnExport(document, suffix, "pdftocairo", {"-png", "-singlefile", "-r", "96", "IN", "-"}));
    return image.copy(inside);
}

/// A picture file, opened and exported.
inline QImage pictureShownAs(const std::string& bytes, const std::string& suffix = ".png")
{
    return shownAs(readDiagram(bytes).document, suffix);
}

inline constexpr std::array everyPictureSuffix{".png", ".svg", ".pdf"};

inline bool isAbout(QRgb pixel, QRgb wanted, int tolerance = 12)
{
    return std::max({qAbs(qRed(pixel) - qRed(wanted)), qAbs(qGreen(pixel) - qGreen(wanted)),
                     qAbs(qBlue(pixel) - qBlue(wanted))}) <= tolerance;
}

inline bool isRed(QRgb pixel)
{
    return isAbout(pixel, 0xff0000);
}

} // namespace nearside::testing

#define COMPARE_COLOUR(pixel, ...)                                                                                     \
    QVERIFY2(nearside::testing::isAbout(pixel, __VA_ARGS__), qPrintable(QColor(pixel).name()))
