#pragma once

#include "core/pictures/late_cairo.h"
#include "core/text/text_layout.h"

#include <QRawFont>

#include <map>

namespace nearside {

/// Writes glyphs into a PDF with the characters that they stand for, so that text copies and searches as it was typed.
class PdfText {
public:
    /// In the context's present colour. `toDevice` is from the start of the line's baseline.
    void write(cairo_t* context, const TextSpan& span, const Transform& toDevice);

private:
    struct Glyph {
        const Typeface* face = nullptr;
        std::uint32_t index = 0;
        Point position;
        QString text; ///< Empty if it belongs with the glyph before it.
    };

    static std::vector<Glyph> glyphsFromLeft(const TextSpan& span);
    static void show(cairo_t* context, std::span<const Glyph> glyphs, double size);
    /// Gives each glyph its character. False unless each is just what its font has for the next one.
    bool nameOneByOne(std::vector<Glyph>& glyphs, const TextSpan& span);

    std::map<Typeface, QRawFont> fonts_;
};

} // namespace nearside
