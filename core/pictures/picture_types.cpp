#include "core/pictures/picture_types.h"

#include "core/base/error.h"
#include "core/encoding/inflate.h"
#include "core/encoding/xml.h"
#include "core/pictures/picture.h"

#include <QRegularExpression>

#include <zlib.h>

namespace nearside {
namespace {

struct PictureHeader {
    std::string_view type;
    const char* pattern;         ///< Of the first bytes.
    std::string_view unopened{}; ///< What a type that we cannot open is called.
};

constexpr auto pictureHeaders = std::to_array<PictureHeader>({
    {pngType, R"(\x89PNG)"},
    {jpegType, R"(\xff\xd8\xff)"},
    {"image/gif", "GIF8[79]a"},
    {"image/bmp", R"(BM.{12}[\x0c\x10\x28\x34\x38\x40\x6c\x7c]\0\0\0)"},
    {webpType, "RIFF.{4}WEBP"},
    {tiffType, R"(II[*+]\0|MM\0[*+])"},
    {"image/avif", R"(\0\0..ftyp(.{4}){0,6}avi[fs])", "an AVIF picture"},
    {"image/heic", R"(\0\0..ftyp(hei[cmsx]|hev[cx]|mif1|msf1))", "a HEIC picture"},
    {"image/jxl", R"(\xff\x0a|\0\0\0\x0cJXL )", "a JPEG XL picture"},
    {"image/jp2", R"(\xff\x4f\xff\x51|\0\0\0\x0cjP  )", "a JPEG 2000 picture"},
    {"image/vnd.microsoft.icon", R"(\0\0[\x01\x02]\0[^\0]\0...\0)", "a Windows icon (ICO)"},
    {"image/icns", R"(icns\0)", "a macOS icon (ICNS)"},
    {"image/vnd.adobe.photoshop", R"(8BPS\0[\x01\x02])", "a Photoshop picture (PSD)"},
    {"image/x-xcf", R"(gimp xcf (file|v\d{3})\0)", "a GIMP picture (XCF)"},
    {"image/emf", R"(\x01\0\0\0.{36} EMF)", "a Windows metafile (EMF)"},
    {"image/wmf", R"(\xd7\xcd\xc6\x9a)", "a Windows metafile (WMF)"},
    {"image/x-exr", R"(v/1\x01)", "an OpenEXR picture"},
    {"image/qoi", R"(qoif\0\0)", "a QOI picture"},
});

/// Null for an SVG, and for what is no picture.
const PictureHeader* pictureHeaderOf(std::string_view bytes)
{
    // Plain text may happen to start with "GIF89a". A picture has control bytes near its start, or a first byte that
    // UTF-8 never has.
    const std::string_view head = bytes.substr(0, 1024);
    if (std::ranges::none_of(head, [](unsigned char byte) { return byte < '\t'; }) && !head.starts_with('\x89') &&
        !head.starts_with('\xff'))
        return nullptr;
    const QString text = QString::fromLatin1(head);
    const auto* found = std::ranges::find_if(pictureHeaders, [&](const PictureHeader& header) {
        return text.contains(QRegularExpression(QString("\\A(?s:%1)").arg(header.pattern)));
    });
    return found == pictureHeaders.end() ? nullptr : found;
}

/// As much as there is of the start of what a gzip file holds.
std::string startOfGzip(std::string_view bytes)
{
    std::string start(1 << 16, '\0');
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data())),
                    .avail_in = static_cast<uInt>(std::min(bytes.size(), start.size())),
                    .next_out = reinterpret_cast<Bytef*>(start.data()),
                    .avail_out = static_cast<uInt>(start.size())};
    if (inflateInit2(&stream, MAX_WBITS + 16) != Z_OK)
        throw std::bad_alloc();
    inflate(&stream, Z_SYNC_FLUSH);
    start.resize(stream.total_out);
    inflateEnd(&stream);
    return start;
}

} // namespace

std::string_view pictureTypeOf(std::string_view bytes)
{
    if (isGzip(bytes))
        return xmlRootName(startOfGzip(bytes)) == "svg" ? svgType : std::string_view();
    if (const PictureHeader* header = pictureHeaderOf(bytes))
        return header->type;
    return xmlRootName(bytes) == "svg" ? svgType : std::string_view();
}

void checkPictureType(std::string_view bytes)
{
    if (const PictureHeader* header = pictureHeaderOf(bytes); header && !header->unopened.empty())
        throw Error{"this is " + std::string(header->unopened) +
                    ", which Nearside cannot open; convert it to PNG, JPEG or SVG"};
    if (pictureTypeOf(bytes).empty())
        throw Error{"the picture is no PNG, JPEG, GIF, BMP, WebP, TIFF or SVG"};
}

} // namespace nearside
