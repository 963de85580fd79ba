#include "core/files/png_chunks.h"

#include "core/base/error.h"
#include "core/files/inflate.h"

#include <QtEndian>

namespace nearside {
namespace {

std::string_view afterNextZero(std::string_view data)
{
    const auto zero = data.find('\0');
    if (zero == std::string_view::npos)
        throw Error{"a text chunk of the PNG is damaged"};
    return data.substr(zero + 1);
}

/// Some programs leave out the zlib header that PNG asks for.
Packing packingOfChunk(std::string_view bytes)
{
    const bool hasHeader =
        bytes.size() >= 2 && (bytes[0] & 0x0f) == 8 && qFromBigEndian<quint16>(bytes.data()) % 31 == 0;
    return hasHeader ? Packing::Zlib : Packing::Raw;
}

} // namespace

std::string_view PngChunk::keyword() const
{
    return type == "tEXt" || type == "zTXt" || type == "iTXt" ? data.substr(0, data.find('\0')) : std::string_view{};
}

std::string PngChunk::text(std::size_t limit) const
{
    if (cutOff)
        throw Error{"the file ends too soon"};
    std::string_view rest = afterNextZero(data);
    const bool compressed = type == "zTXt" || (type == "iTXt" && rest.starts_with('\1'));
    if (type == "iTXt") // A flag, a method, a language and a translated keyword come first.
        rest = afterNextZero(afterNextZero(afterNextZero(rest.substr(rest.empty() ? 0 : 1))));
    else if (type == "zTXt")
        rest = afterNextZero(rest);
    return compressed ? inflated(rest, packingOfChunk(rest), limit) : std::string(rest);
}

std::vector<PngChunk> pngChunksOf(std::string_view png)
{
    constexpr std::size_t signatureSize = 8;
    constexpr std::size_t headSize = 8;
    constexpr std::size_t checksumSize = 4;
    std::vector<PngChunk> chunks;
    for (std::size_t at = signatureSize; at + headSize <= png.size();) {
        const std::size_t size = qFromBigEndian<quint32>(png.data() + at);
        const std::string_view data = png.substr(at + headSize, size);
        chunks.push_back({png.substr(at + 4, 4), data, data.size() < size});
        at += headSize + size + checksumSize;
    }
    return chunks;
}

} // namespace nearside
