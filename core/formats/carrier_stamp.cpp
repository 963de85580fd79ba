#include "core/formats/carrier_stamp.h"

#include "core/encoding/xml.h"
#include "core/pictures/png_chunks.h"

#include <QCryptographicHash>
#include <QImage>

#include <algorithm>

namespace nearside {
namespace {

std::string shortResultOf(const QCryptographicHash& hash)
{
    return hash.result().first(8).toHex().toStdString();
}

} // namespace

std::string checksumOfPixels(const QImage& image)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(QByteArray::number(image.width()));
    for (int row = 0; row < image.height(); ++row) {
        QImage line = image.copy(0, row, image.width(), 1);
        line.convertTo(QImage::Format_ARGB32_Premultiplied);
        line.convertTo(QImage::Format_RGBA8888_Premultiplied); // The same bytes on every processor.
        hash.addData(QByteArrayView(line.constBits(), line.sizeInBytes()));
    }
    return shortResultOf(hash);
}

std::string checksumOfSvg(std::string_view svg)
{
    constexpr std::string_view metadataEnd = "</metadata>";
    svg.remove_prefix(std::min(svg.find("<svg"), svg.size()));
    std::string picture(svg.substr(0, svg.find("<metadata>")));
    if (const std::size_t end = svg.find(metadataEnd, picture.size()); end != std::string_view::npos)
        picture += svg.substr(end + metadataEnd.size());
    std::erase_if(picture, [](unsigned char byte) { return byte <= ' '; });
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(QByteArrayView(picture));
    return shortResultOf(hash);
}

bool isRearrangedPng(std::string_view png)
{
    std::string types;
    for (const PngChunk& chunk : pngChunksOf(png))
        if (!types.ends_with(chunk.type))
            types += chunk.type;
    return types != "IHDRpHYsIDATiTXtIEND";
}

bool hasForeignMarks(const XmlNode& svg)
{
    const auto isOurs = [&](const XmlNode& mark) {
        if (mark.attribute("id") || mark.attribute("style") || mark.attribute("class"))
            return false;
        if (mark.name == "text")
            return mark.attribute("xml:space").has_value();
        if (mark.name == "rect") // The background.
            return svg.children.size() > 1 && &mark == &svg.children[1];
        if (mark.name == "image")
            return mark.attribute("preserveAspectRatio") == "none";
        const bool hasPen = mark.attribute("stroke").has_value() == mark.attribute("stroke-width").has_value();
        const auto isHex = [&](std::string_view key) { return mark.attribute(key).value_or("#").starts_with('#'); };
        return mark.name == "metadata" ||
               ((mark.name == "path" || mark.name == "line") && hasPen && isHex("stroke") && isHex("fill"));
    };
    return !std::ranges::all_of(svg.children, isOurs);
}

} // namespace nearside
