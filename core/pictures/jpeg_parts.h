#pragma once

#include "core/pictures/orientation.h"

namespace nearside {

/// What decides how a JPEG looks. Its comments, thumbnails, further pictures and other metadata are no part of that.
struct JpegParts {
    explicit JpegParts(std::string_view bytes);

    /// A JPEG of these parts alone, with the same compressed pixels.
    [[nodiscard]] std::string file() const;

    std::string jfif;    ///< That segment's data, less its thumbnail.
    std::string coding;  ///< The tables and the scans, with their markers.
    std::string profile; ///< ICC, if it has one.
    Orientation orientation;
    bool isUsual = false; ///< Grey or in three colours, and coded in a way that every program reads.
    bool isWhole = false;
};

} // namespace nearside
