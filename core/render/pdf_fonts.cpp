#include "core/render/pdf_fonts.h"

#include "core/render/colour_glyphs.h"

#include <QDataStream>
#include <QPainterPath>
#include <QtEndian>

#include <mutex>

namespace nearside {
namespace {

constexpr int outlinePixels = 1000;
constexpr cairo_user_data_key_t typefaceKey{};
/// Poppler takes the size of a font that we draw to be twice the width of a glyph, and breaks a line where the size
/// changes. So an emoji's blank glyph is made half as wide as it is high, and set stretched.
constexpr double blankGlyphStretch = 2.5;

/// A font file of the tables that a PDF needs, since Qt does not tell which file it read. Empty if it has no outlines.
QByteArray fontFileOf(const QRawFont& font)
{
    std::map<QByteArray, QByteArray> tables;
    for (const char* tag : {"CFF ", "OS/2", "cmap", "cvt ", "fpgm", "glyf", "head", "hhea", "hmtx", "loca", "maxp",
                            "name", "post", "prep"})
        if (const QByteArray table = font.fontTable(tag); !table.isEmpty())
            tables[tag] = table;
    if (!tables.contains("glyf") && !tables.contains("CFF "))
        return {};
    // FreeType heeds neither the hints for searching the directory nor the checksums.
    QByteArray directory;
    QByteArray data;
    QDataStream stream(&directory, QIODevice::WriteOnly);
    stream.writeRawData(tables.contains("glyf") ? "\0\1\0\0" : "OTTO", 4);
    stream << static_cast<quint16>(tables.size()) << quint16{} << quint32{};
    for (const auto& [tag, table] : tables) {
        stream.writeRawData(tag.constData(), 4);
        stream << quint32{} << static_cast<quint32>(12 + 16 * tables.size() + data.size())
               << static_cast<quint32>(table.size());
        data.append(table).append(-table.size() & 3, '\0');
    }
    return directory + data;
}

void addOutline(cairo_t* context, const QPainterPath& path)
{
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element at = path.elementAt(i);
        if (at.isMoveTo())
            late::cairo_move_to(context, at.x, at.y);
        else if (at.isLineTo())
            late::cairo_line_to(context, at.x, at.y);
        else if (at.isCurveTo())
            late::cairo_curve_to(context, at.x, at.y, path.elementAt(i + 1).x, path.elementAt(i + 1).y,
                                 path.elementAt(i + 2).x, path.elementAt(i + 2).y);
    }
}

/// Draws a glyph of a font that cannot be embedded as it is, at a size of 1.
cairo_status_t drawOwnGlyph(cairo_scaled_font_t* scaled, unsigned long glyph, cairo_t* context,
                            cairo_text_extents_t* extents)
{
    const void* face = late::cairo_font_face_get_user_data(late::cairo_scaled_font_get_font_face(scaled), &typefaceKey);
    const QRawFont font = rawFontOf(*static_cast<const Typeface*>(face), outlinePixels);
    const auto index = static_cast<quint32>(glyph);
    extents->x_advance = font.advancesForGlyphIndexes({index}).value(0).x() / outlinePixels;
    if (hasColourGlyphs(font)) {
        // Cairo leaves out a glyph that covers nothing, and its text with it.
        *extents = {.x_bearing = 0,
                    .y_bearing = -1,
                    .width = 1 / blankGlyphStretch,
                    .height = 1,
                    .x_advance = extents->x_advance / blankGlyphStretch};
    } else {
        transformBy(context, Transform::scaling(1.0 / outlinePixels, 1.0 / outlinePixels));
        addOutline(context, font.pathForGlyph(index));
        late::cairo_fill(context);
    }
    return CAIRO_STATUS_SUCCESS;
}

struct LoadedFont {
    QByteArray file;
    FT_Library library = nullptr; ///< Its own, since threads may not share one.
    FT_Face outlines = nullptr;
    PdfFont font;

    /// `face` outlives this.
    void load(const Typeface& face)
    {
        const QRawFont raw = rawFontOf(face, outlinePixels);
        // A variable font's tables are those of one weight only.
        if (!hasColourGlyphs(raw) && (raw.fontTable("fvar").isEmpty() || !face.bold))
            file = fontFileOf(raw);
        if (file.isEmpty() || FT_Init_FreeType(&library) != 0 ||
            FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file.constData()), file.size(), 0,
                               &outlines) != 0) {
            font.face = late::cairo_user_font_face_create();
            font.stretch = hasColourGlyphs(raw) ? blankGlyphStretch : 1;
            late::cairo_user_font_face_set_render_glyph_func(font.face, drawOwnGlyph);
            late::cairo_font_face_set_user_data(font.face, &typefaceKey, const_cast<Typeface*>(&face), nullptr);
            return;
        }
        font.face = late::cairo_ft_font_face_create_for_ft_face(outlines, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
        // As Qt does on the screen, for a family that has no bold or no italic.
        constexpr quint16 leastBoldWeight = 600;
        const QByteArray metrics = raw.fontTable("OS/2");
        const bool isHeavy = metrics.size() >= 6 && qFromBigEndian<quint16>(metrics.constData() + 4) >= leastBoldWeight;
        if (face.bold && !isHeavy && !(outlines->style_flags & FT_STYLE_FLAG_BOLD) && !FT_IS_FIXED_WIDTH(outlines))
            late::cairo_ft_font_face_set_synthesize(font.face, CAIRO_FT_SYNTHESIZE_BOLD);
        if (face.italic && !(outlines->style_flags & FT_STYLE_FLAG_ITALIC))
            font.slant = 0.2126;
    }
};

} // namespace

PdfFont pdfFontOf(const Typeface& face)
{
    static std::mutex mutex;
    // Never destroyed, since cairo keeps fonts in caches of its own.
    static auto* const fonts = new std::map<Typeface, LoadedFont>;
    const std::lock_guard lock(mutex);
    auto& [kept, loaded] = *fonts->try_emplace(face).first;
    if (!loaded.font.face)
        loaded.load(kept);
    return loaded.font;
}

} // namespace nearside
