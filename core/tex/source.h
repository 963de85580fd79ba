#pragma once

#include <optional>
#include <string>
#include <string_view>

// The source of a formula: the part of LaTeX's mathematics that docs/formulas.md lists, without dollar signs.
namespace nearside::tex {

inline constexpr std::size_t longestSource = 10'000; ///< In bytes.
inline constexpr int deepestNesting = 40;

/// What is wrong with a source, and in which of its bytes.
struct Mistake {
    std::string cause; ///< What varies in it is in double quotes.
    std::size_t from = 0;
    std::size_t to = 0;

    bool operator==(const Mistake&) const = default;
};

[[nodiscard]] std::optional<Mistake> mistakeIn(std::string_view source);

/// The source as LaTeX with amsmath, amssymb and xcolor takes it, on one line, or nothing if it has a mistake. It
/// differs only where we accept more than LaTeX does: `α` becomes `\alpha`, and `%` becomes `\%`. It holds no command
/// but those of our own tables, and nothing beyond ASCII except in the argument of a `\text`.
[[nodiscard]] std::optional<std::string> forLatex(std::string_view source);

/// What a `\phantom` holds may be the answer to a question. This has zeros and Xs there, which take about its room.
[[nodiscard]] std::string withPhantomsMasked(std::string_view source);

} // namespace nearside::tex
