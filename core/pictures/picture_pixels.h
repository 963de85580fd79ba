#pragma once

#include "core/document/element.h"

#include <QImage>

// From the bytes of a picture that is no SVG to its pixels, and back.
namespace nearside {

inline constexpr const char* damagedPicture = "the picture is cut off or damaged";

/// Throws `Error` if the header is damaged or past the limit. It decodes no pixels.
void checkPixelHeader(std::string_view bytes);

struct DecodedPicture {
    QImage pixels; ///< As they are seen, in RGB32 or ARGB32 and with no metadata. Null if they are damaged.
    bool wasTurned = false;
    bool wasRecoloured = false; ///< From another colour space into sRGB.
    bool hasSurplus = false;    ///< A PNG's compressed data holds more than its pixels.
};

/// Throws `Error` as `checkPixelHeader` does.
[[nodiscard]] DecodedPicture decodedPicture(std::string_view bytes);

/// A PNG of the pixels alone, with no colour where they are wholly transparent.
[[nodiscard]] Picture pngPictureOf(const QImage& pixels);
/// A JPEG of the pixels alone, with no loss that shows.
[[nodiscard]] Picture jpegPictureOf(const QImage& pixels);

} // namespace nearside
