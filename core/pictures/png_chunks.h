#pragma once

#include "core/base/limits.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nearside {

[[nodiscard]] constexpr bool isPng(std::string_view bytes)
{
    return bytes.starts_with("\x89PNG\r\n\x1a\n");
}

/// A kind of chunk of our own. Each holds a keyword, a zero, and the next piece of a long compressed text.
inline constexpr std::string_view longTextChunk = "neAr";

/// It views the file's bytes.
struct PngChunk {
    std::string_view type;
    std::string_view data; ///< As much of it as the file holds.
    bool cutOff = false;

    /// What a text chunk is called. Empty for any other.
    [[nodiscard]] std::string_view keyword() const;
    /// A text chunk's bytes. Throws `Error` if they are cut off or damaged, or inflate past `limit`.
    [[nodiscard]] std::string text(std::size_t limit = limits::inflatedBytes) const;
};

/// The chunks of a file that `isPng`, as far as it goes. Unlike a picture reader, this finds those after the pixels.
[[nodiscard]] std::vector<PngChunk> pngChunksOf(std::string_view png);

/// The data of the first chunk of that type, or nothing.
[[nodiscard]] std::string_view pngChunkData(std::string_view png, std::string_view type);

/// The text that `pngOf` stored under `keyword`, whole, or none. Throws as `PngChunk::text` does.
[[nodiscard]] std::optional<std::string> pngTextOf(std::string_view png, std::string_view keyword);

/// The file up to its end chunk, with only the chunks of those types.
[[nodiscard]] std::string pngWithOnly(std::string_view png, std::initializer_list<std::string_view> types);

} // namespace nearside
