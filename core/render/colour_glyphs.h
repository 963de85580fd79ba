#pragma once

#include "core/render/surface.h"
#include "core/text/text_layout.h"

#include <QImage>
#include <QRawFont>

#include <map>

namespace nearside {

/// The font that a run's glyphs are from, at that size in pixels. It belongs to this thread.
[[nodiscard]] QRawFont rawFontOf(const Typeface& face, int pixelSize);

[[nodiscard]] bool hasColourGlyphs(const QRawFont& font);

/// Colour emoji as pictures, since neither PDF nor a printer knows such fonts.
class ColourGlyphs {
public:
    /// Calls `draw` with the picture of each one in the text, and the map from the unit square to its place on the
    /// page. A glyph always gets the same `QImage`.
    void forEachIn(const PlacedText& text, const Tint& tint,
                   const std::function<void(const QImage&, const Transform&, double opacity)>& draw);

private:
    struct Font {
        QRawFont raw;
        bool hasColour = false;
        std::map<std::uint32_t, QImage> pictures;
    };

    Font& fontFor(const Typeface& face);

    std::map<Typeface, Font> fonts_;
};

} // namespace nearside
