#pragma once

#include "core/geometry/rect.h"
#include "core/text/font.h"

#include <functional>
#include <memory>

namespace nearside {

struct SetFormula;

/// Glyphs of one installed font. Qt's own glyph runs belong to the thread that made them; these can be shared.
struct GlyphRun {
    Typeface face;
    std::vector<std::uint32_t> glyphs;
    std::vector<Point> positions; ///< From the start of the line's baseline.
};

/// The part of a line that has one format and runs in one direction.
struct TextSpan {
    std::string text;       ///< As it reads: a tab is spaces, and a soft hyphen is a hyphen or nothing.
    std::string source;     ///< The bytes of the label's text that it shows.
    std::size_t offset = 0; ///< Where those start in the label's text.
    Typeface face;          ///< As it was asked for. Its glyphs may come from others.
    double size = 0;
    Color color;
    Color highlight;
    double rise = 0; ///< Above the baseline.
    double left = 0; ///< From the start of the line.
    double right = 0;
    bool underline = false;
    bool strikeOut = false;
    bool rightToLeft = false;
    bool joinsPrevious = false; ///< Its first letter is joined to the one before, as in Arabic.
    bool joinsNext = false;
    std::vector<GlyphRun> runs;
    /// If it is a formula, it has no text and no glyphs, and its source is empty once any part of it is cut away.
    std::shared_ptr<const SetFormula> formula;
};

struct TextLine {
    Point origin; ///< The left end of its baseline.
    double width = 0;
    Align align = Align::Left;
    bool rightToLeft = false;
    bool contiguous = true;      ///< Its spans fill its width, and all of it reads from left to right.
    std::vector<TextSpan> spans; ///< In reading order.
};

/// A filled rectangle that goes with text.
struct TextBand {
    Rect box;
    Color color;
};

/// A label broken into lines and glyphs, in units, from (0, 0) at its top left.
struct TextLayout {
    std::vector<TextLine> lines;      ///< Without the blank ones.
    Vector size;                      ///< The width is the room that its lines were aligned in.
    Rect box;                         ///< What the lines cover. A word too long for the room spills out of it.
    std::vector<TextBand> highlights; ///< Behind the glyphs.
    std::vector<TextBand> rules;      ///< Underlines and strike-outs, over the glyphs.
};

struct TextRoom {
    double width = 0; ///< Lines are aligned within this, or within the longest if that is longer and they don't wrap.
    bool wrap = false;
    Align align = Align::Left; ///< Of a paragraph that doesn't say.
    bool upwards = false;      ///< Each line is above the one before.
};

/// How far the middle of a line is above its baseline, in font sizes. It is Arial's, for every font: a glyph from
/// another must not move the line.
inline constexpr double middleAboveBaseline = 0.3465;

/// Recent layouts are remembered, so asking again is quick. Safe to call from several threads.
[[nodiscard]] std::shared_ptr<const TextLayout> layOutText(const Label& label, const Style& style,
                                                           const TextRoom& room = {});

/// How wide that layout's lines are, and how high it is. Far more sizes are remembered than layouts.
[[nodiscard]] Vector sizeOfText(const Label& label, const Style& style, const TextRoom& room = {});

/// The layout with only those characters that `keep` accepts, each where it was. A character goes whole, with its
/// accents, its glyphs and its text. `characterBox` is its ink, in the layout's coordinates; a space has no height.
/// The box, the highlights and the rules stay. It takes many times as long as laying the text out.
[[nodiscard]] TextLayout keepingOnly(const TextLayout& layout,
                                     const std::function<bool(const Rect& characterBox, const TextSpan&)>& keep);

/// The span's text, with the invisible marks that make it look the same by itself as it does in its line.
[[nodiscard]] std::string standaloneText(const TextSpan& span);

[[nodiscard]] double largestFontSize(const Label& label, const Style& style);

/// The label's paragraphs, without their '\n'. An empty label has one.
[[nodiscard]] std::vector<Label> paragraphsOf(const Label& label);

/// 0 for the left or the top, ½ for the middle, and 1 for the right or the bottom.
template <class Alignment>
[[nodiscard]] constexpr double fractionOf(Alignment alignment)
{
    return static_cast<int>(alignment) / 2.0;
}

} // namespace nearside
