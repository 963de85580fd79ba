#pragma once

#include "core/base/notes.h"
#include "core/document/element.h"

class QImage;

namespace nearside {

/// Throws `Error` if a picture of that many pixels across and down is too large to read or to make.
void checkPixelLimit(Vector size);

/// The type of picture that the bytes start like, such as "image/png", or nothing.
[[nodiscard]] std::string_view pictureTypeOf(std::string_view bytes);

/// Throws `Error` if the bytes are no picture, or are past the limits. It decodes no pixels.
[[nodiscard]] Picture pictureFromBytes(std::string bytes);
/// The same for a `data:` URL.
[[nodiscard]] Picture pictureFromDataUrl(std::string_view url);
/// What a `data:` URL holds, in base64 or percent-encoded. Throws `Error` for any other URL.
[[nodiscard]] std::string bytesOfDataUrl(std::string_view url);
[[nodiscard]] std::string dataUrlOf(const Picture& picture);

/// An image element at the origin, with the picture's own size and no id yet. Whatever will not show is noted.
/// Throws `Error` as `pictureFromBytes` does, and if the pixels are damaged.
[[nodiscard]] Element imageElementOf(std::string bytes, Notes& notes);

[[nodiscard]] bool isSvg(const Picture& picture);

/// The pixels of a picture that is no SVG, turned as its camera recorded. Null if it is damaged or past the limit.
[[nodiscard]] QImage pixelsOf(const Picture& picture);

/// The picture in a form that every program shows alike: they differ on a camera's orientation, and on GIF and BMP.
[[nodiscard]] Picture portable(const Picture& picture);

} // namespace nearside
