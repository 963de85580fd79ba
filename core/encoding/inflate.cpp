#include "core/encoding/inflate.h"

#include "core/base/error.h"

#include <zlib.h>

#include <array>
#include <memory>

namespace nearside {
namespace {

/// zlib takes the packing in the sign and the high bits of its window size.
int windowBitsFor(Packing packing)
{
    return std::array{-MAX_WBITS, MAX_WBITS, MAX_WBITS + 16}[static_cast<int>(packing)];
}

z_stream streamOver(std::string_view bytes)
{
    static_assert(limits::fileBytes <= UINT_MAX);
    return {.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data())),
            .avail_in = static_cast<uInt>(bytes.size())};
}

using StreamGuard = std::unique_ptr<z_stream, int (*)(z_stream*)>;

} // namespace

std::string inflated(std::string_view bytes, Packing packing, std::size_t limit)
{
    z_stream stream = streamOver(bytes);
    if (inflateInit2(&stream, windowBitsFor(packing)) != Z_OK)
        throw std::bad_alloc();
    const StreamGuard guard(&stream, inflateEnd);

    std::string result;
    std::array<char, 1 << 15> piece{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (status == Z_BUF_ERROR)
            throw Error{"the compressed data ends too soon"};
        if (status != Z_OK && status != Z_STREAM_END)
            throw Error{std::string("the compressed data is damaged: ") + (stream.msg ? stream.msg : zError(status))};
        const std::size_t size = piece.size() - stream.avail_out;
        if (result.size() + size > limit)
            throw Error{"the compressed data inflates past the limit of " +
                        std::to_string(limits::inflatedBytes >> 20) + " MB"};
        result.append(piece.data(), size);
    }
    return result;
}

std::string inflatedStart(std::string_view bytes, Packing packing, std::size_t size)
{
    z_stream stream = streamOver(bytes);
    if (inflateInit2(&stream, windowBitsFor(packing)) != Z_OK)
        throw std::bad_alloc();
    const StreamGuard guard(&stream, inflateEnd);

    std::string result(size, '\0');
    stream.next_out = reinterpret_cast<Bytef*>(result.data());
    stream.avail_out = static_cast<uInt>(size);
    inflate(&stream, Z_NO_FLUSH);
    result.resize(stream.total_out);
    return result;
}

std::string deflated(std::string_view bytes, Packing packing)
{
    constexpr int usualMemoryLevel = 8;
    z_stream stream = streamOver(bytes);
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, windowBitsFor(packing), usualMemoryLevel,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const StreamGuard guard(&stream, deflateEnd);

    std::string result(deflateBound(&stream, bytes.size()), '\0');
    stream.next_out = reinterpret_cast<Bytef*>(result.data());
    stream.avail_out = static_cast<uInt>(result.size());
    deflate(&stream, Z_FINISH); // It cannot fail with that much room.
    result.resize(stream.total_out);
    return result;
}

} // namespace nearside
