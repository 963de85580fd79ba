#pragma once

#include "core/base/notes.h"
#include "core/document/element.h"

class QImage;

namespace nearside {

struct Document;

/// Throws `Error` if a picture of that many pixels across and down is too large to read or to make.
void checkPixelLimit(Vector size);

/// The type of picture that the bytes start like, such as "image/png", or nothing. It may be one that we cannot open,
/// which `pictureFromBytes` then names.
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

/// The pixels of a picture that is no SVG, in sRGB and turned as its camera recorded. Null if it is damaged or past the
/// limit.
[[nodiscard]] QImage pixelsOf(const Picture& picture);

/// How much the picture hides at that part of its width and height, from 0 to 1. A damaged one hides all. It is decoded
/// once. Safe to call from several threads.
[[nodiscard]] double alphaAt(const Shared<Picture>& picture, Point fraction);

/// Only that part of the picture as it is seen, where the whole is from (0, 0) to (1, 1). Nothing of the rest is in the
/// bytes, so an SVG becomes pixels. Throws `Error` if the picture is damaged, or the part holds none of it.
[[nodiscard]] Picture cropped(const Picture& picture, const Rect& fractions);

/// The picture as it leaves in an export: a PNG, JPEG or SVG that holds what is seen and nothing else. A second call
/// changes nothing more.
[[nodiscard]] Picture portable(const Picture& picture);

/// Notes each image element whose picture is damaged, by its id.
void notePictureFaults(const Document& document, Notes& notes);

/// For tables of pictures by their contents. It looks at only some of the bytes.
struct PictureHash {
    std::size_t operator()(const Picture& picture) const;
    std::size_t operator()(const Shared<Picture>& picture) const { return (*this)(*picture); }
};

} // namespace nearside
