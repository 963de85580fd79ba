#include "core/text/text_cutting.h"

#include "core/base/cache.h"
#include "core/text/set_formula.h"
#include "core/text/shaping.h"

#include <unicode/uchar.h>

namespace nearside {
namespace {

using SharedLayout = std::shared_ptr<const TextLayout>;

/// Adds the character that follows the span.
void extend(TextSpan& span, const TextSpan& character)
{
    span.text += character.text;
    span.source += character.source;
    span.left = std::min(span.left, character.left);
    span.right = std::max(span.right, character.right);
    span.joinsNext = character.joinsNext;
    for (const GlyphRun& run : character.runs) {
        if (span.runs.empty() || span.runs.back().face != run.face)
            span.runs.push_back({run.face});
        GlyphRun& last = span.runs.back();
        last.glyphs.insert(last.glyphs.end(), run.glyphs.begin(), run.glyphs.end());
        last.positions.insert(last.positions.end(), run.positions.begin(), run.positions.end());
    }
}

using CharacterTest = std::function<bool(const TextLine&, const TextCharacter&)>;

TextLayout withOnly(TextLayout layout, const CharacterTest& keep);

/// Each of its marks counts as a character. Returns false if nothing is left.
bool cutFormula(TextSpan& span, const TextLine& line, const CharacterTest& keep)
{
    SetFormula formula = *span.formula;
    bool whole = true;
    // The tests are told that each part belongs to a formula, and where it lies in the formula's line.
    const auto keeps = [&](TextSpan part, const Rect& ink) {
        part.formula = span.formula;
        const Rect placed = ink.moved({span.left, -span.rise});
        part.left = placed.left;
        part.right = placed.right;
        part.rise = -placed.centre().y - part.size * middleAboveBaseline;
        const bool kept = keep(line, {std::move(part), placed});
        whole = whole && kept;
        return kept;
    };
    std::erase_if(formula.marks, [&](const tex::Mark& mark) {
        return !keeps({.size = span.size, .color = mark.color.value_or(span.color), .highlight = span.highlight},
                      mark.place(mark.outline->bounds()));
    });
    if (formula.words) {
        TextLayout words = withOnly(*formula.words, [&](const TextLine& own, const TextCharacter& character) {
            return keeps(character.span, character.ink.moved(own.origin - Point{}));
        });
        formula.words = words.lines.empty() ? nullptr : std::make_shared<const TextLayout>(std::move(words));
    }
    if (whole)
        return true;
    span.source.clear();
    span.formula = std::make_shared<const SetFormula>(std::move(formula));
    return !span.formula->marks.empty() || span.formula->words;
}

void cutLine(TextLine& line, const CharacterTest& keep)
{
    for (TextSpan& span : std::exchange(line.spans, {})) {
        if (span.formula) {
            if (cutFormula(span, line, keep))
                line.spans.push_back(std::move(span));
            continue;
        }
        std::vector<TextSpan> stretches;
        bool whole = true;
        bool keptLast = false;
        for (const TextCharacter& character : charactersOf(span)) {
            const bool kept = keep(line, character);
            if (kept && keptLast)
                extend(stretches.back(), character.span);
            else if (kept)
                stretches.push_back(character.span);
            keptLast = kept;
            whole = whole && kept;
        }
        if (whole)
            line.spans.push_back(std::move(span));
        else
            std::ranges::move(stretches, std::back_inserter(line.spans));
        line.contiguous = line.contiguous && whole;
    }
}

TextLayout withOnly(TextLayout layout, const CharacterTest& keep)
{
    for (TextLine& line : layout.lines)
        cutLine(line, keep);
    std::erase_if(layout.lines, [](const TextLine& line) { return line.spans.empty(); });
    return layout;
}

/// Characters of one size on one line all have it at one height, whatever their ink.
Point middleOf(const TextSpan& character, const TextLine& line)
{
    return line.origin +
           Vector{(character.left + character.right) / 2, -character.rise - character.size * middleAboveBaseline};
}

void cutBands(std::vector<TextBand>& bands, const Rect& area)
{
    for (TextBand& band : bands)
        band.box = band.box.intersected(area);
    std::erase_if(bands, [](const TextBand& band) { return band.box.empty(); });
}

char32_t firstCodeOf(const TextSpan& character)
{
    return QString::fromStdString(character.text).toUcs4().front();
}

bool staysUpright(const TextSpan& character)
{
    const int orientation =
        u_getIntPropertyValue(static_cast<UChar32>(firstCodeOf(character)), UCHAR_VERTICAL_ORIENTATION);
    return orientation == U_VO_UPRIGHT || orientation == U_VO_TRANSFORMED_UPRIGHT;
}

/// The character by itself, upright, with the middle of its square at `middle`.
TextLine uprightLine(TextSpan character, Point middle)
{
    constexpr double squareAboveBaseline = 0.38;
    // In a column, a comma or a full stop sits at the top right of its square, not at the bottom left.
    if (std::u32string_view(U"、。，．").find(firstCodeOf(character)) != std::u32string_view::npos)
        middle = middle + Vector{0.6, -0.6} * character.size;
    moveSpan(character, -character.left);
    return {.origin = middle + Vector{-character.right / 2, character.rise + character.size * squareAboveBaseline},
            .width = character.right,
            .align = Align::Center,
            .spans = {character}};
}

/// `make()`, unless it was lately called for this layout with these `settings`.
template <class Make>
auto remembered(const SharedLayout& layout, const auto& settings, Make make)
{
    // An entry holds on to its layout, so that no other comes to have that address.
    using Entry = std::pair<SharedLayout, decltype(make())>;
    constexpr std::size_t budget = std::size_t{16} << 20;
    static Cache<std::string, Entry> cache(budget);
    std::string key = std::to_string(reinterpret_cast<std::uintptr_t>(layout.get()));
    key.append(reinterpret_cast<const char*>(&settings), sizeof settings);
    const auto makeEntry = [&] {
        std::size_t cost = sizeof(TextSpan); // Roughly: any character may become a span.
        for (const TextLine& line : layout->lines)
            for (const TextSpan& span : line.spans)
                cost += span.source.size() * sizeof(TextSpan) / 2;
        return std::pair(Entry{layout, make()}, cost);
    };
    return cache.get(key, makeEntry).second;
}

} // namespace

TextLayout keepingOnly(const TextLayout& layout, const std::function<bool(const Rect&, const TextSpan&)>& keep)
{
    return withOnly(layout, [&](const TextLine& line, const TextCharacter& character) {
        return keep(character.ink.moved(line.origin - Point{}), character.span);
    });
}

SharedLayout clippedTo(const SharedLayout& layout, const Rect& area, const Transform& toArea)
{
    if (area.encloses(toArea(layout->box)))
        return layout;
    return remembered(layout, std::pair(area, toArea), [&] {
        TextLayout clipped = withOnly(*layout, [&](const TextLine& line, const TextCharacter& character) {
            return area.contains(toArea(middleOf(character.span, line)));
        });
        const Rect bounds = toArea.inverse()(area);
        clipped.box = clipped.box.intersected(bounds);
        cutBands(clipped.highlights, bounds);
        cutBands(clipped.rules, bounds);
        return std::make_shared<const TextLayout>(std::move(clipped));
    });
}

Columns columnsOf(const SharedLayout& layout)
{
    return remembered(layout, 0, [&] {
        const Transform turn = Transform::rotation(90);
        TextLayout upright{.size = {layout->size.y, layout->size.x}, .box = turn(layout->box)};
        TextLayout turned = withOnly(*layout, [&](const TextLine& line, const TextCharacter& character) {
            if (character.span.formula || !staysUpright(character.span))
                return true;
            upright.lines.push_back(uprightLine(character.span, turn(middleOf(character.span, line))));
            return false;
        });
        return Columns{std::make_shared<const TextLayout>(std::move(turned)),
                       std::make_shared<const TextLayout>(std::move(upright))};
    });
}

} // namespace nearside
