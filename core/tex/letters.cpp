#include "core/tex/letters.h"

#include "core/tex/characters.h"

namespace nearside::tex {
namespace {

/// Round letters overshoot the lines that they stand between, and TeX's boxes leave that out.
double withoutOvershoot(double reach, std::initializer_list<double> lines)
{
    constexpr double mostOvershoot = 0.035;
    for (const double line : lines)
        if (reach > line - 0.008 && reach <= line + mostOvershoot)
            return line;
    return std::max(reach, 0.0);
}

/// Adds the glyph's paint, and its height and depth, with its origin at `at`.
void addGlyph(Box& box, const Glyph& glyph, Vector at, const Manner& manner)
{
    const double scale = manner.scale();
    box.paint(glyph, {{scale, 0}, {0, scale}, at}, manner);
    if (glyph.ink.empty())
        return;
    box.height = std::max(box.height, withoutOvershoot(-glyph.ink.top, {0.75, 0.694, 0.683, 0.431}) * scale);
    box.depth = std::max(box.depth, withoutOvershoot(glyph.ink.bottom, {0.194, 0}) * scale);
}

/// The room that TeX's fonts give to signs, where it is not that of Latin Modern Math's glyph.
struct SignBox {
    std::u32string_view signs;
    double height;
    double depth;
    double width = 0; ///< With 0, the glyph's.
};

constexpr auto signBoxes = std::to_array<SignBox>({
    {U"0123456789", 0.644, 0},
    {U"+−×÷±∓", 0.583, 0.083},
    {U"<>∈∋⊂⊃", 0.539, 0.039},
    {U"⋅◦¬", 0.444, 0},
    {U"∗≡", 0.465, 0},
    {U"≈", 0.483, 0},
    {U"∩∪⊎⊓⊔∧∨", 0.556, 0},
    {U"∖", 0.75, 0.25, 0.5},
    {U"≤≥⩽⩾⪯⪰⊆⊇⊊⊋", 0.636, 0.136},
    {U"≠↑↓⇑⇓", 0.694, 0.194},
    {U"∉", 0.75, 0.039},
    {U"≅", 0.634, 0.05},
    {U"∠∡", 0.692, 0, 0.722},
    {U"△▽", 0.694, 0.194, 0.889},
    {U"□■", 0.675, 0},
    {U"∴∵", 0.692, 0, 0.667},
    {U"∅", 0.75, 0.056},
    {U"‖", 0.75, 0.25, 0.5},
    {U"∀", 0.694, 0, 0.556},
    {U"→←↔⇒⇐⇔↦↛⇏", 0.367, 0},
    {U"⟶⟵⟹⟸⟼", 0.367, 0, 1.611},
    {U"⟷⟺", 0.367, 0, 1.833},
    {U"⋮", 1.506, 0, 0.278},
    {U"⋱", 1.506, 0, 1.167},
    {U"ℂℝ", 0.689, 0, 0.722},
    {U"ℚ", 0.689, 0.167, 0.778},
});

/// Letters that are left to the label's fonts. Their height is that of their script, so that it is the same everywhere.
Box wordsBoxOf(std::string_view text, Face face, const Manner& manner)
{
    const bool bold = face == Face::Bold || face == Face::BoldItalic;
    const bool italic = face == Face::Italic || face == Face::BoldItalic;
    const Words words{std::string(text), bold, italic, face == Face::Mono, manner.scale(), {}, manner.color};
    constexpr char32_t firstSquare = 0x2e80;
    Box box;
    box.width = (*manner.measureWords)(words)*words.size;
    box.height = (firstCodeIn(text) >= firstSquare ? 0.85 : 0.694) * words.size;
    box.depth = 0.194 * words.size;
    box.ink = {0, -0.95 * words.size, box.width, 0.25 * words.size};
    box.words.push_back(words);
    return box;
}

} // namespace

Box boxOf(const Symbol& symbol, const Manner& manner)
{
    const Glyph* glyph = Font::mathematics().glyphOf(symbol.code, manner.level);
    if (!glyph)
        return wordsBoxOf(utf8Of(symbol.code), Face::Roman, manner);
    const double scale = manner.scale();
    // Upright letters are spaced as in text.
    const double italicCorrection = symbol.code > '~' ? glyph->italicCorrection * scale : 0;
    Box box{.italicCorrection = italicCorrection, .isCharacter = true, .accentAt = glyph->accentAt * scale};
    const auto* sign = std::ranges::find_if(
        signBoxes, [&](const SignBox& row) { return row.signs.find(symbol.code) != std::u32string_view::npos; });
    const bool isListed = sign != signBoxes.end();
    const double advance = isListed && sign->width > 0 ? sign->width : glyph->advance;
    addGlyph(box, *glyph, {(advance - glyph->advance) / 2 * scale, 0}, manner);
    box.width = advance * scale + italicCorrection;
    if (isListed) {
        // In a script, a sign that reaches below the baseline is cut larger.
        const double more = scale < 1 && sign->depth > 0 ? 0.036 : 0;
        box.height = (sign->height + more) * scale;
        box.depth = (sign->depth + more) * scale;
    }
    return box;
}

Box boxOf(const Text& text, const Manner& manner)
{
    const std::vector<ShapedGlyph> shaped = Font::text(text.face, manner.level).shape(text.text);
    Box box;
    for (auto next = shaped.begin(); next != shaped.end();) {
        if (next->glyph) {
            addGlyph(box, *next->glyph, Vector{box.width, 0} + next->offset * manner.scale(), manner);
            box.width += next++->advance * manner.scale();
            continue;
        }
        // Words that the font lacks go together with the spaces between them, since their order may be reversed.
        const std::size_t from = next->byte;
        for (auto at = next; at != shaped.end() && (!at->glyph || at->glyph->outline.empty()); ++at)
            next = at->glyph ? next : at + 1;
        const std::size_t to = next == shaped.end() ? text.text.size() : next->byte;
        if (to > from)
            box.append(wordsBoxOf(std::string_view(text.text).substr(from, to - from), text.face, manner));
    }
    return box;
}

Box bigOperatorOf(char32_t code, const Manner& manner)
{
    Font& font = Font::mathematics();
    const std::vector<const Glyph*> sizes = font.sizesOf(*font.glyphOf(code), Axis::Upright);
    const Glyph& glyph = *(manner.isDisplay() ? sizes.back() : sizes.front());
    const double scale = manner.scale();
    // The font tucks an integral's lower limit this much further in than LaTeX does.
    constexpr double tuck = 0.14;
    Box box{.italicCorrection = std::max(glyph.italicCorrection - tuck, 0.0) * scale};
    box.paint(glyph, Transform::scaling(scale, scale), manner);
    box.width = glyph.advance * scale;
    // TeX gives every large sign but the integrals the same height, with a little room above and below.
    const double least = (manner.isDisplay() ? 1.6 : 1) * scale;
    const double padding = std::max(least - box.ink.height(), 0.0) / 2;
    box.height = padding - box.ink.top;
    box.depth = padding + box.ink.bottom;
    return box.onAxis(manner);
}

} // namespace nearside::tex
