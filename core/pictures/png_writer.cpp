#include "core/pictures/png_writer.h"

#include "core/base/error.h"
#include "core/encoding/inflate.h"
#include "core/pictures/png_chunks.h"

#include <QBuffer>
#include <QImageWriter>
#include <QtEndian>

#include <zlib.h>

namespace nearside {
namespace {

std::string bigEndian(std::size_t number)
{
    std::string bytes(4, '\0');
    qToBigEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

std::string pngChunk(std::string_view type, std::string_view data)
{
    const std::string body = std::string(type).append(data);
    return bigEndian(data.size()) + body +
           bigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

std::string textChunks(std::string_view keyword, std::string_view text)
{
    // Pillow refuses a whole file for a text chunk that inflates to this, but passes over a kind that it doesn't know.
    constexpr std::size_t mebibyte = 1 << 20;
    const std::string compressed = deflated(text, Packing::Zlib);
    if (text.size() < mebibyte) {
        // Qt would choose a kind of chunk that holds only Latin-1.
        constexpr std::string_view compressedWithNoLanguage("\0\1\0\0\0", 5);
        return pngChunk("iTXt", std::string(keyword).append(compressedWithNoLanguage) + compressed);
    }
    // In pieces, since libpng has a limit on any chunk.
    std::string chunks;
    for (std::size_t at = 0; at < compressed.size(); at += mebibyte)
        chunks += pngChunk(longTextChunk, std::string(keyword) + '\0' + compressed.substr(at, mebibyte));
    return chunks;
}

} // namespace

std::string pngOf(const QImage& image, std::string_view keyword, std::string_view text)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    writer.setCompression(25); // Of 100. More takes several times as long, and saves little.
    if (!writer.write(image))
        throw Error{"the PNG cannot be made: " + writer.errorString().toStdString()};
    std::string png = buffer.data().toStdString();
    constexpr std::size_t lastChunkSize = 12;
    if (!text.empty())
        png.insert(png.size() - lastChunkSize, textChunks(keyword, text));
    return png;
}

} // namespace nearside
