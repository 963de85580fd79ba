#include "core/pictures/png_chunks.h"

#include "core/base/error.h"
#include "core/encoding/inflate.h"

#include <QtEndian>

#include <algorithm>

namespace nearside {
namespace {

constexpr std::size_t pngSignatureSize = 8;
constexpr std::size_t chunkHeadSize = 8;
constexpr std::size_t chunkChecksumSize = 4;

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
    const bool isText = type == "tEXt" || type == "zTXt" || type == "iTXt" || type == longTextChunk;
    return isText ? data.substr(0, data.find('\0')) : std::string_view{};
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
    std::vector<PngChunk> chunks;
    for (std::size_t at = pngSignatureSize; at + chunkHeadSize <= png.size();) {
        const std::size_t size = qFromBigEndian<quint32>(png.data() + at);
        const std::string_view data = png.substr(at + chunkHeadSize, size);
        chunks.push_back({png.substr(at + 4, 4), data, data.size() < size});
        at += chunkHeadSize + size + chunkChecksumSize;
    }
    return chunks;
}

std::string_view pngChunkData(std::string_view png, std::string_view type)
{
    const std::vector<PngChunk> chunks = pngChunksOf(png);
    const auto found = std::ranges::find(chunks, type, &PngChunk::type);
    return found == chunks.end() ? std::string_view() : found->data;
}

std::optional<std::string> pngTextOf(std::string_view png, std::string_view keyword)
{
    std::string compressed;
    for (const PngChunk& chunk : pngChunksOf(png)) {
        if (chunk.keyword() != keyword)
            continue;
        if (chunk.type != longTextChunk || chunk.cutOff)
            return chunk.text();
        compressed += afterNextZero(chunk.data);
    }
    return compressed.empty() ? std::nullopt : std::optional(inflated(compressed, Packing::Zlib));
}

std::string pngWithOnly(std::string_view png, std::initializer_list<std::string_view> types)
{
    std::string kept(png.substr(0, pngSignatureSize));
    for (const PngChunk& chunk : pngChunksOf(png)) {
        if (chunk.type == "IEND")
            break;
        if (std::ranges::count(types, chunk.type) > 0)
            kept += png.substr(chunk.data.data() - png.data() - chunkHeadSize,
                               chunkHeadSize + chunk.data.size() + chunkChecksumSize);
    }
    return kept.append(std::string_view("\0\0\0\0IEND\xae\x42\x60\x82", 12));
}

} // namespace nearside
