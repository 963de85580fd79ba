#pragma once

#include "core/figure/figure.h"
#include "core/pictures/picture.h"
#include "core/render/svg_markup.h"

#include <unordered_map>

namespace nearside {

/// Writes the placed pictures of one SVG file. Each is stored where it first shows, and referred to after that.
class SvgPictures {
public:
    void write(SvgMarkup& svg, const PlacedPicture& picture, double opacity);

private:
    struct Stored {
        std::string id;
        Transform toUnitSquare; ///< From where it is stored on the page.
    };

    std::unordered_map<Shared<Picture>, Stored, PictureHash> stored_;
};

} // namespace nearside
