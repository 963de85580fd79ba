#include "core/render/pdf_text.h"

#include "core/render/colour_glyphs.h"
#include "core/render/pdf_fonts.h"
#include "core/text/shaping.h"

namespace nearside {
namespace {

/// From left to right, which is how readers of PDF expect them. Those that cairo refuses are replaced.
std::u32string codesFromLeft(const TextSpan& span)
{
    std::u32string codes = QString::fromStdString(span.text).toStdU32String();
    std::ranges::replace_if(codes, [](char32_t code) { return code == 0 || QChar::isNonCharacter(code); }, U'\ufffd');
    if (span.rightToLeft)
        std::ranges::reverse(codes);
    return codes;
}

} // namespace

void PdfText::write(cairo_t* context, const TextSpan& span, const Transform& toDevice)
{
    // A map with no inverse would put the context in error for good.
    constexpr double leastArea = 1e-9;
    if (!(std::abs(toDevice.determinant()) * span.size * span.size > leastArea))
        return;
    std::vector<Glyph> glyphs = glyphsFromLeft(span);
    std::vector<TextCharacter> characters;
    if (!nameOneByOne(glyphs, span)) {
        characters = charactersOf(span);
        if (span.rightToLeft)
            std::ranges::reverse(characters);
        glyphs.clear();
        for (const TextCharacter& character : characters) {
            std::vector<Glyph> own = glyphsFromLeft(character.span);
            if (!own.empty())
                own.front().text = QString::fromStdU32String(codesFromLeft(character.span));
            glyphs.insert(glyphs.end(), own.begin(), own.end());
        }
    }
    late::cairo_save(context);
    transformBy(context, toDevice);
    for (auto first = glyphs.begin(); first != glyphs.end();) {
        const auto last =
            std::find_if(first, glyphs.end(), [&](const Glyph& glyph) { return *glyph.face != *first->face; });
        show(context, {first, last}, span.size);
        first = last;
    }
    late::cairo_restore(context);
}

std::vector<PdfText::Glyph> PdfText::glyphsFromLeft(const TextSpan& span)
{
    std::vector<Glyph> glyphs;
    for (const GlyphRun& run : span.runs)
        for (std::size_t i = 0; i < run.glyphs.size(); ++i)
            glyphs.push_back({&run.face, run.glyphs[i], run.positions[i]});
    std::ranges::stable_sort(glyphs, {}, [](const Glyph& glyph) { return glyph.position.x; });
    return glyphs;
}

bool PdfText::nameOneByOne(std::vector<Glyph>& glyphs, const TextSpan& span)
{
    const std::u32string codes = codesFromLeft(span);
    if (codes.size() != glyphs.size())
        return false;
    for (std::size_t i = 0; i < codes.size(); ++i) {
        Glyph& glyph = glyphs[i];
        const auto [font, isNew] = fonts_.try_emplace(*glyph.face);
        if (isNew)
            font->second = rawFontOf(*glyph.face, 16);
        glyph.text = QString::fromUcs4(&codes[i], 1);
        if (font->second.glyphIndexesForString(glyph.text).value(0) != glyph.index)
            return false;
    }
    return true;
}

void PdfText::show(cairo_t* context, std::span<const Glyph> glyphs, double size)
{
    const PdfFont font = pdfFontOf(*glyphs.front().face);
    const cairo_matrix_t shape = toCairo({{font.stretch * size, 0}, {-font.slant * size, size}});
    late::cairo_set_font_face(context, font.face);
    late::cairo_set_font_matrix(context, &shape);
    QByteArray text;
    std::vector<cairo_glyph_t> placed;
    std::vector<cairo_text_cluster_t> clusters;
    for (const Glyph& glyph : glyphs) {
        const QByteArray own = glyph.text.toUtf8();
        if (!own.isEmpty() || clusters.empty())
            clusters.push_back({static_cast<int>(own.size()), 0});
        ++clusters.back().num_glyphs;
        text += own;
        placed.push_back({glyph.index, glyph.position.x, glyph.position.y});
    }
    // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): cairo has no name for "no flags".
    constexpr cairo_text_cluster_flags_t forwards{};
    late::cairo_show_text_glyphs(context, text.constData(), static_cast<int>(text.size()), placed.data(),
                                 static_cast<int>(placed.size()), clusters.data(), static_cast<int>(clusters.size()),
                                 forwards);
}

} // namespace nearside
