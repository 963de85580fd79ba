#pragma once

#include <string>
#include <string_view>

namespace nearside::excalidraw {

/// Undoes `compressToBase64` of the JavaScript library lz-string, and gives UTF-8. Spaces and line breaks are skipped.
/// Throws `Error` if the data is cut off or damaged, or would grow past the limit.
[[nodiscard]] std::string fromLzString(std::string_view base64);

} // namespace nearside::excalidraw
