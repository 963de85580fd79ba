#pragma once

#include "core/base/color.h"
#include "core/base/names.h"

#include <string>

namespace nearside {

enum class Dash : std::uint8_t { Solid, Dashed, Dotted, DashDot };
constexpr auto namesOf(Dash /*tag*/)
{
    return std::to_array<std::string_view>({"solid", "dashed", "dotted", "dash-dot"});
}

enum class Arrowhead : std::uint8_t {
    None,
    Arrow,
    Open,
    Triangle,
    Diamond,
    HollowDiamond,
    Circle,
    HollowCircle,
    Square,
    HollowSquare,
    Bar,
    Cross,
    One,
    Many,
    ExactlyOne,
    ZeroOrOne,
    OneOrMany,
    ZeroOrMany,
};
constexpr auto namesOf(Arrowhead /*tag*/)
{
    return std::to_array<std::string_view>({"none", "arrow", "open", "triangle", "diamond", "hollow-diamond", "circle",
                                            "hollow-circle", "square", "hollow-square", "bar", "cross", "one", "many",
                                            "exactly-one", "zero-or-one", "one-or-many", "zero-or-many"});
}

enum class Align : std::uint8_t { Left, Center, Right };
constexpr auto namesOf(Align /*tag*/)
{
    return std::to_array<std::string_view>({"left", "center", "right"});
}

enum class VerticalAlign : std::uint8_t { Top, Middle, Bottom };
constexpr auto namesOf(VerticalAlign /*tag*/)
{
    return std::to_array<std::string_view>({"top", "middle", "bottom"});
}

/// Where a shape's label goes: in its text box, or against one side of its frame.
enum class TextPlace : std::uint8_t { Inside, Above, Below, Left, Right };
constexpr auto namesOf(TextPlace /*tag*/)
{
    return std::to_array<std::string_view>({"inside", "above", "below", "left", "right"});
}

/// Which way a label's lines run: across, or down in columns that follow each other to the left or to the right.
enum class TextFlow : std::uint8_t { Across, ColumnsToLeft, ColumnsToRight };
constexpr auto namesOf(TextFlow /*tag*/)
{
    return std::to_array<std::string_view>({"across", "columns-to-left", "columns-to-right"});
}

/// How an element looks. Each kind uses the fields that mean something to it.
struct Style {
    Color stroke = Color::rgb(0x334155);
    double width = 2;
    Dash dash = Dash::Solid;
    Color fill = white; ///< Of a closed outline.
    double opacity = 1;
    double cornerRadius = 0; ///< Of a shape's or a path's corners, and of a line's bends.

    Arrowhead startArrow = Arrowhead::None;
    Arrowhead endArrow = Arrowhead::None;
    double arrowScale = 1;
    Color startArrowFill; ///< Of a solid head. With none, it is the stroke's colour.
    Color endArrowFill;

    std::string font; ///< A family, "serif" or "monospace". Empty means sans-serif.
    double fontSize = 14;
    double lineSpacing = 1.2; ///< In font sizes.
    Color textColor = Color::rgb(0x0f172a);
    Color textBackground;
    bool bold = false;
    bool italic = false;
    Align align = Align::Center;
    VerticalAlign verticalAlign = VerticalAlign::Middle;
    TextPlace textPlace = TextPlace::Inside;
    bool wrap = true;        ///< At the width of a shape's text box. A line's labels wrap only at `textWidth`.
    double textWidth = 0;    ///< If more than 0, the width that text wraps at, in place of the text box's.
    bool breakWords = false; ///< A word too long to wrap is broken, where it would otherwise stick out.
    bool clipText = false;   ///< Characters that lie outside the frame are not shown.
    TextFlow textFlow = TextFlow::Across;
    double padding = 6;      ///< Between a shape's text box and its text.
    double textRotation = 0; ///< Degrees, clockwise, on top of the frame's own.

    std::string unknown; ///< Fields that a file had and we don't know, as JSON, kept for the next save.

    bool operator==(const Style&) const = default;
};

/// Calls `visit(name, &Style::field)` for each field that files hold, in their order there.
template <class Visit>
constexpr void forEachStyleField(Visit visit)
{
    visit("stroke", &Style::stroke);
    visit("width", &Style::width);
    visit("dash", &Style::dash);
    visit("fill", &Style::fill);
    visit("opacity", &Style::opacity);
    visit("cornerRadius", &Style::cornerRadius);
    visit("startArrow", &Style::startArrow);
    visit("endArrow", &Style::endArrow);
    visit("arrowScale", &Style::arrowScale);
    visit("font", &Style::font);
    visit("fontSize", &Style::fontSize);
    visit("lineSpacing", &Style::lineSpacing);
    visit("textColor", &Style::textColor);
    visit("textBackground", &Style::textBackground);
    visit("bold", &Style::bold);
    visit("italic", &Style::italic);
    visit("align", &Style::align);
    visit("verticalAlign", &Style::verticalAlign);
    visit("textPlace", &Style::textPlace);
    visit("wrap", &Style::wrap);
    visit("padding", &Style::padding);
    visit("textRotation", &Style::textRotation);
    visit("startArrowFill", &Style::startArrowFill);
    visit("endArrowFill", &Style::endArrowFill);
    visit("textWidth", &Style::textWidth);
    visit("breakWords", &Style::breakWords);
    visit("clipText", &Style::clipText);
    visit("textFlow", &Style::textFlow);
}

/// The values that a number field may have.
struct Range {
    double least = 0;
    double most = 0;
};
[[nodiscard]] constexpr Range rangeOf(double Style::* field)
{
    if (field == &Style::opacity)
        return {0, 1};
    if (field == &Style::textRotation)
        return {-360, 360};
    if (field == &Style::fontSize)
        return {0.1, 10'000};
    if (field == &Style::lineSpacing || field == &Style::arrowScale)
        return {0.1, 100};
    return {0, 1e6};
}

} // namespace nearside
