#pragma once

#include <string_view>

namespace nearside {

inline constexpr std::string_view pngType = "image/png";
inline constexpr std::string_view jpegType = "image/jpeg";
inline constexpr std::string_view tiffType = "image/tiff";
inline constexpr std::string_view webpType = "image/webp";
inline constexpr std::string_view svgType = "image/svg+xml";

/// Throws an `Error` that says what the bytes are, unless they start like a picture that we can open.
void checkPictureType(std::string_view bytes);

} // namespace nearside
