#include "core/files/png_writer.h"

#include "core/base/error.h"
#include "core/files/inflate.h"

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

} // namespace

std::string pngOf(const QImage& image, std::string_view keyword, std::string_view text)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    writer.setCompression(25); // Of 100. More takes several times as long, and saves little.
    if (!writer.write(image))
        throw Error{"the PNG cannot be made: " + writer.errorString().toStdString()};
    std::string png = buffer.data().toStdString();
    if (!text.empty()) {
        // Qt would choose a kind of chunk that holds only Latin-1.
        constexpr std::string_view compressedWithNoLanguage("\0\1\0\0\0", 5);
        constexpr std::size_t lastChunkSize = 12;
        png.insert(png.size() - lastChunkSize, pngChunk("iTXt", std::string(keyword).append(compressedWithNoLanguage) +
                                                                    deflated(text, Packing::Zlib)));
    }
    return png;
}

} // namespace nearside
