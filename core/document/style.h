#pragma once

#include "core/base/color.h"
#include "core/base/names.h"
#include "core/document/trait.h"

#include <optional>
#include <string>
#include <vector>

namespace nearside {

enum class Dash : std::uint8_t { Solid, Dashed, Dotted, DashDot };
constexpr auto namesOf(Dash /*tag*/)
{
    return std::to_array<std::string_view>({"solid", "dashed", "dotted", "dash-dot"});
}

/// The lengths of dashes and of gaps in turn, in stroke widths, as they are seen: a dash's caps are part of it.
/// An odd number of them is taken twice over.
using DashPattern = std::vector<double>;
inline constexpr std::size_t mostDashLengths = 16;
inline constexpr double longestDash = 1000;

enum class LineCap : std::uint8_t { Round, Flat, Square };
constexpr auto namesOf(LineCap /*tag*/)
{
    return std::to_array<std::string_view>({"round", "flat", "square"});
}

enum class LineJoin : std::uint8_t { Round, Miter, Bevel };
constexpr auto namesOf(LineJoin /*tag*/)
{
    return std::to_array<std::string_view>({"round", "miter", "bevel"});
}

/// How a connector passes over one that lies behind it.
enum class LineJump : std::uint8_t { None, Arc, Gap };
constexpr auto namesOf(LineJump /*tag*/)
{
    return std::to_array<std::string_view>({"none", "arc", "gap"});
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
    // Those from here on need version 2 of the file format.
    Block,
    Slim,
    Tick,
    HalfCircle,
};
constexpr auto namesOf(Arrowhead /*tag*/)
{
    return std::to_array<std::string_view>(
        {"none",   "arrow",         "open",        "triangle",      "diamond",     "hollow-diamond",
         "circle", "hollow-circle", "square",      "hollow-square", "bar",         "cross",
         "one",    "many",          "exactly-one", "zero-or-one",   "one-or-many", "zero-or-many",
         "block",  "slim",          "tick",        "half-circle"});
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

/// How an element looks. Each kind uses the properties that mean something to it.
struct Style {
#define PROPERTY(Type, name, usual, ...) Type name = usual;
#include "core/document/style_properties.def"
#undef PROPERTY

    std::string unknown; ///< Fields that a file had and we don't know, as JSON, kept for the next save.

    bool operator==(const Style&) const = default;
};

/// The values that a number may have.
struct Range {
    double least = 0;
    double most = 0;
};

/// What the rest of the program must know of one property.
struct StyleRules {
    /// From which elements Paste Style takes it: a box's style takes no arrowheads away, nor a line's a fill.
    enum class Pasted : std::uint8_t { Always, FromLines, FromOthers, Never };
    /// Whether a shape is fitted to its text again when it changes.
    enum class TextBox : std::uint8_t { Stays, Refits };

    Trait trait; ///< An element without it offers no control for the property.
    Pasted pasted;
    TextBox textBox;
    int since;   ///< The first version of the file format that has it.
    Range range; ///< Only for a number.
};

/// Calls `visit(name, &Style::field, rules)` for each property, in the order that files have them.
template <class Visit>
constexpr void forEachStyleProperty(Visit visit)
{
#define PROPERTY(Type, name, usual, trait, pasted, textBox, ...)                                                       \
    visit(#name, &Style::name,                                                                                         \
          StyleRules{Trait::trait, StyleRules::Pasted::pasted, StyleRules::TextBox::textBox, __VA_ARGS__});
#include "core/document/style_properties.def"
#undef PROPERTY
}

/// The same without the rules.
template <class Visit>
constexpr void forEachStyleField(Visit visit)
{
    forEachStyleProperty([&](std::string_view name, auto field, const StyleRules&) { visit(name, field); });
}

template <class Value>
[[nodiscard]] constexpr StyleRules rulesOf(Value Style::* wanted)
{
    std::optional<StyleRules> found;
    forEachStyleProperty([&]<class Field>(std::string_view, Field Style::* field, const StyleRules& rules) {
        if constexpr (std::is_same_v<Field, Value>)
            if (field == wanted)
                found = rules;
    });
    return *found;
}

[[nodiscard]] Range rangeOf(double Style::* field);

} // namespace nearside
