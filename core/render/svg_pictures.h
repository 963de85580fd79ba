#pragma once

#include "core/figure/figure.h"
#include "core/render/svg_markup.h"

namespace nearside {

/// Writes the placed pictures of one SVG file.
class SvgPictures {
public:
    void write(SvgMarkup& svg, const PictureMark& picture, double opacity);
};

} // namespace nearside
