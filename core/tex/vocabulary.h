#pragma once

#include "core/tex/atom.h"
#include "core/tex/characters.h"

#include <unordered_map>

// Every command that a formula may hold. LaTeX with amsmath, amssymb and xcolor has each, or what it stands for.
namespace nearside::tex {

/// What commands mean. The parser has a case for each.
namespace means {

/// A command that takes nothing.
struct Ready {
    Atom atom;
};
/// `\dots`, which are low or centred by what follows them.
struct Dots {};
struct Decorate {
    Decoration decoration;
    char32_t code = 0;
};
struct Divide {
    bool isBinomial = false;
    std::optional<Level> level;
};
/// `\over`, which stands between its parts.
struct DivideList {
    bool isBinomial = false;
};
struct TakeRoot {};
struct LabelArrow {
    char32_t code;
};
struct Stack {
    bool over;
};
struct Substack {};
struct Modulo {};
struct NameOperator {};
struct GiveRole {
    Role role;
};
struct PlaceLimits {
    Limits limits;
};
struct UseAlphabet {
    Alphabet alphabet;
    bool lasts = false; ///< To the end of the list, as `\bf` does. Otherwise it takes an argument.
};
struct UseColor {
    bool lasts = false;
};
struct WriteText {
    std::optional<Face> face; ///< With none, that of the text round it.
};
struct LeaveSpace {};
struct DrawRule {};
struct SizeDelimiter {
    double size;
    Role role;
};
struct Left {};
struct Begin {};

} // namespace means

using Meaning =
    std::variant<means::Ready, means::Dots, means::Decorate, means::Divide, means::DivideList, means::TakeRoot,
                 means::LabelArrow, means::Stack, means::Substack, means::Modulo, means::NameOperator, means::GiveRole,
                 means::PlaceLimits, means::UseAlphabet, means::UseColor, means::WriteText, means::LeaveSpace,
                 means::DrawRule, means::SizeDelimiter, means::Left, means::Begin>;

struct Vocabulary {
    /// By token: a command with its backslash, or a character.
    std::unordered_map<std::string_view, Meaning> meanings;
    /// What LaTeX lacks, such as `α` and `\tg`, and the source that takes its place.
    std::unordered_map<std::string_view, std::string_view> shorthands;
};

[[nodiscard]] const Vocabulary& vocabulary();

/// Null if the token has none.
[[nodiscard]] const Meaning* meaningOf(std::string_view token);
/// Null unless the token means an atom by itself.
[[nodiscard]] const Atom* readyAtomOf(std::string_view token);

/// The character that the token stands for after `\left` or `\big`, which is 0 for a full stop.
[[nodiscard]] std::optional<char32_t> delimiterOf(std::string_view token);

struct Environment {
    std::string_view name;
    GridKind kind;
    std::string_view columns; ///< Empty if its source says.
    char32_t left = 0;
    char32_t right = 0;
    std::string_view latexName; ///< If LaTeX does not take `name` within a formula.
};

/// Null if there is none of that name.
[[nodiscard]] const Environment* environmentNamed(std::string_view name);

} // namespace nearside::tex
