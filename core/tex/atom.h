#pragma once

#include "core/base/color.h"

#include <variant>
#include <vector>

// A formula as the parser gives it: a list of atoms, as in The TeXbook.
namespace nearside::tex {

struct Atom;
using List = std::vector<Atom>;

/// It decides the space beside an atom. `None` is for what is no atom to TeX, such as a space.
enum class Role : std::uint8_t { Ordinary, Operator, Binary, Relation, Open, Close, Punctuation, Inner, None };

/// TeX's four styles. A fraction or a script takes its parts a level or two further on.
enum class Level : std::uint8_t { Display, Text, Script, ScriptScript };

/// 0 for the size of text, 1 for a script's, and 2 for a script's script's.
[[nodiscard]] constexpr unsigned sizeIndexOf(Level level)
{
    return level == Level::Display ? 0 : static_cast<unsigned>(level) - 1;
}

/// When scripts go above and below, and not to the right.
enum class Limits : std::uint8_t { Never, InDisplay, Always };

enum class Face : std::uint8_t { Roman, Bold, Italic, BoldItalic, Sans, Mono };

struct Symbol {
    char32_t code = 0;
};

struct Text {
    std::string text;
    Face face = Face::Roman;
};

struct Group {
    List list;
};

struct Space {
    double ems = 0;
    double mus = 0;          ///< Eighteenths of an em, which are smaller in a script.
    double musInDisplay = 0; ///< On top of those.
};

/// In ems.
struct Rule {
    double width = 0;
    double height = 0;
};

/// `\displaystyle` and its like, which last to the end of their list.
struct LevelSwitch {
    Level level = Level::Display;
};

struct Fraction {
    List numerator;
    List denominator;
    bool isBinomial = false;
    std::optional<Level> level;
};

struct Root {
    List index;
    List radicand;
};

enum class Decoration : std::uint8_t {
    Accent,
    WideAccent,
    LineOver,
    LineUnder,
    ArrowOver,
    BraceOver,
    BraceUnder,
    Frame,
    Slash,
    Phantom, ///< It and those after it take room, and show nothing.
    PhantomWidth,
    PhantomHeight,
};

struct Decorated {
    Decoration decoration = Decoration::Accent;
    char32_t code = 0; ///< Of the accent, the arrow or the brace.
    List body;
};

/// An arrow as long as what is written on it.
struct LabelledArrow {
    char32_t code = 0;
    List above;
    List below;
};

struct Delimiter {
    char32_t code = 0; ///< 0 for the one that is not drawn.
    double size = 0;   ///< In ems. With 0 it grows to fit its list, as `\left` does.
};

/// How the rows and columns of a `Grid` are spaced.
enum class GridKind : std::uint8_t { Matrix, Array, Cases, Aligned, Gathered, SmallMatrix, Substack };

struct Grid {
    struct Row {
        std::vector<List> cells;
        int rulesAbove = 0;
        double extraDepth = 0; ///< In ems.
        bool isEnded = false;  ///< By a `\\`.
    };

    GridKind kind = GridKind::Matrix;
    std::string columns; ///< As for `array`: l, c or r for each, and | for a rule. There may be more than are used.
    std::vector<Row> rows;
    int rulesBelow = 0;
};

using Nucleus = std::variant<Group, Symbol, Text, Space, Rule, LevelSwitch, Fraction, Root, Decorated, LabelledArrow,
                             Delimiter, Grid>;

struct Atom {
    Nucleus nucleus;
    Role role = Role::Ordinary;
    Limits limits = Limits::Never;
    std::optional<Color> color;
    std::optional<List> superscript;
    std::optional<List> subscript;
};

/// Braces would copy the atom, with all that it holds.
[[nodiscard]] inline List listOf(Atom atom)
{
    List list;
    list.push_back(std::move(atom));
    return list;
}

} // namespace nearside::tex
