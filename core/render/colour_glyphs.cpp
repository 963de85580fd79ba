#include "core/render/colour_glyphs.h"

#include <QGlyphRun>
#include <QPainter>

namespace nearside {
namespace {

constexpr int colourGlyphPixels = 128;
/// What a glyph's picture covers, in font sizes from its origin.
constexpr Rect colourGlyphRoom{-0.125, -1.125, 1.5, 0.375};

QImage pictureOfGlyph(const QRawFont& font, std::uint32_t glyph)
{
    const Rect room = Transform::scaling(colourGlyphPixels, colourGlyphPixels)(colourGlyphRoom);
    QImage picture(qRound(room.width()), qRound(room.height()), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QGlyphRun run;
    run.setRawFont(font);
    run.setGlyphIndexes({glyph});
    run.setPositions({{-room.left, -room.top}});
    QPainter(&picture).drawGlyphRun({}, run);
    return picture;
}

} // namespace

QRawFont rawFontOf(const Typeface& face, int pixelSize)
{
    return QRawFont::fromFont(fontOf(face, pixelSize));
}

bool hasColourGlyphs(const QRawFont& font)
{
    return std::ranges::any_of(std::array{"CBLC", "COLR", "sbix"},
                               [&](const char* table) { return !font.fontTable(table).isEmpty(); });
}

ColourGlyphs::Font& ColourGlyphs::fontFor(const Typeface& face)
{
    const auto [entry, isNew] = fonts_.try_emplace(face);
    Font& font = entry->second;
    if (isNew) {
        font.raw = rawFontOf(face, colourGlyphPixels);
        font.hasColour = hasColourGlyphs(font.raw);
    }
    return font;
}

void ColourGlyphs::forEachIn(const PlacedText& text, const Tint& tint,
                             const std::function<void(const QImage&, const Transform&, double)>& draw)
{
    const auto drawRun = [&](const GlyphRun& run, const TextSpan& span, Point origin) {
        Font& font = fontFor(run.face);
        const Rect room = Transform::scaling(span.size, span.size)(colourGlyphRoom);
        for (std::size_t i = 0; font.hasColour && i < run.glyphs.size(); ++i) {
            QImage& picture = font.pictures[run.glyphs[i]];
            if (picture.isNull())
                picture = pictureOfGlyph(font.raw, run.glyphs[i]);
            const Vector corner = (origin - Point{}) + (run.positions[i] - Point{}) + Vector{room.left, room.top};
            draw(picture, Transform{{room.width(), 0}, {0, room.height()}, corner}.then(text.toPage),
                 tint(span.color).alpha / 255.0);
        }
    };
    for (const TextLine& line : text.layout->lines)
        for (const TextSpan& span : line.spans)
            if (tint(span.color).visible())
                for (const GlyphRun& run : span.runs)
                    drawRun(run, span, line.origin);
}

} // namespace nearside
