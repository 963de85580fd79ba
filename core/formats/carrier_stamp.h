#pragma once

#include <string>
#include <string_view>

class QImage;

// What a carrier records of its own picture, so that another program's change to it is noticed.
namespace nearside {

struct XmlNode;

/// The names of a PNG's text chunks, and of the attributes of an SVG's diagram.
inline constexpr std::string_view shownPageKey = "shown-page"; ///< Counting from 1. Left out for the first.
inline constexpr std::string_view checksumKey = "picture-checksum";

/// Of the pixels, however they are packed.
[[nodiscard]] std::string checksumOfPixels(const QImage& image);
/// Of all but the metadata and the white space, which git and text editors change.
[[nodiscard]] std::string checksumOfSvg(std::string_view svg);

/// For carriers with no checksum: true if the file is laid out in a way that only another program would.
[[nodiscard]] bool isRearrangedPng(std::string_view png);
[[nodiscard]] bool hasForeignMarks(const XmlNode& svg);

} // namespace nearside
