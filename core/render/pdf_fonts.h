#pragma once

#include "core/pictures/late_cairo.h"
#include "core/text/font.h"

namespace nearside {

/// The very font that Qt chose for a typeface, for cairo to embed.
struct PdfFont {
    cairo_font_face_t* face = nullptr;
    double stretch = 1; ///< How much wider than high to set it.
    double slant = 0;   ///< How far to lean an upright font that stands in for an italic one.
};

/// It lasts as long as the program. A colour font's glyphs are blank: see `ColourGlyphs`. Safe to call from several
/// threads.
[[nodiscard]] PdfFont pdfFontOf(const Typeface& face);

} // namespace nearside
