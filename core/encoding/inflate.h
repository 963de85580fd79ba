#pragma once

#include "core/base/limits.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace nearside {

/// What surrounds a deflate stream.
enum class Packing : std::uint8_t { Raw, Zlib, Gzip };

[[nodiscard]] constexpr bool isGzip(std::string_view bytes)
{
    return bytes.starts_with("\x1f\x8b");
}

/// Throws `Error` if the data is cut off or damaged, or would grow past `limit` bytes. A file with several streams
/// passes what they have left of the limit.
[[nodiscard]] std::string inflated(std::string_view bytes, Packing packing, std::size_t limit = limits::inflatedBytes);

/// Up to the first `size` bytes of what the data holds, for a quick look. It gives what comes before any damage.
[[nodiscard]] std::string inflatedStart(std::string_view bytes, Packing packing, std::size_t size);

[[nodiscard]] std::string deflated(std::string_view bytes, Packing packing);

} // namespace nearside
