#pragma once

#include "core/geometry/rect.h"
#include "core/text/font.h"

#include <memory>

namespace nearside {

/// Glyphs of one installed font. Qt's own glyph runs belong to the thread that made them; these can be shared.
struct GlyphRun {
    Typeface face;
    std::vector<std::uint32_t> glyphs;
    std::vector<Point> positions; ///< From the start of the line's baseline.
};

/// The part of a line that has one format.
struct TextSpan {
    std::string text;
    Typeface face; ///< As it was asked for. Its glyphs may come from others.
    double size = 0;
    Color color;
    double rise = 0; ///< Above the baseline.
    double left = 0; ///< From the start of the line.
    double right = 0;
    bool underline = false;
    bool strikeOut = false;
    std::vector<GlyphRun> runs;
};

struct TextLine {
    Point origin; ///< The left end of its baseline.
    double width = 0;
    Align align = Align::Left;
    bool rightToLeft = false;
    std::vector<TextSpan> spans; ///< In reading order.
};

/// A label broken into lines and glyphs, in units, from (0, 0) at its top left.
struct TextLayout {
    std::vector<TextLine> lines; ///< Without the blank ones.
    Vector size;                 ///< The width is the room that its lines were aligned in.
    Rect box;                    ///< What the lines cover. A word too long for the room spills out of it.
};

struct TextRoom {
    double width = 0; ///< Lines are aligned within this, or within the longest if that is longer and they don't wrap.
    bool wrap = false;
    Align align = Align::Left; ///< Of a paragraph that doesn't say.
};

/// Recent layouts are remembered, so asking again is quick. Safe to call from several threads.
[[nodiscard]] std::shared_ptr<const TextLayout> layOutText(const Label& label, const Style& style,
                                                           const TextRoom& room = {});

/// A size that the box of that layout does not exceed, found without any font.
[[nodiscard]] Vector textSizeAtMost(const Label& label, const Style& style, const TextRoom& room = {});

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
