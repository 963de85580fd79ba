#pragma once

#include "core/document/label.h"

// Formulas in plain text, where they stand between dollar signs.
namespace nearside {

/// Bytes of a text, from the first dollar sign of a formula to just after its last.
struct DollarPair {
    std::size_t from = 0;
    std::size_t to = 0;
    std::size_t signs = 1; ///< At each end: 1 or 2.

    [[nodiscard]] std::string_view sourceIn(std::string_view text) const
    {
        return text.substr(from + signs, to - from - 2 * signs);
    }
};

/// Each `$…$` and `$$…$$`. So that prices stay text, a single `$` opens only if no space follows it, and the next one
/// closes only if no space precedes it and no digit follows. A `\$` is neither, and only `$$…$$` spans lines
/// or holds a single `$`.
[[nodiscard]] std::vector<DollarPair> dollarPairsIn(std::string_view text);

/// With each of those as a formula.
[[nodiscard]] Label labelWithFormulas(std::string_view text, const TextFormat& format = {});

/// The label's text, with each formula between `signs`.
[[nodiscard]] std::string textWithDollars(const Label& label, std::string_view signs = "$");

/// Text from which `labelOfExactText` gives the same words and formulas again. It is `textWithDollars` where that will
/// do. Otherwise each formula is between `$$`, and each other dollar sign has a backslash before it.
[[nodiscard]] std::string exactTextOf(const Label& label);
/// As `labelWithFormulas`, but outside a formula `\$` is a dollar sign.
[[nodiscard]] Label labelOfExactText(std::string_view text, const TextFormat& format = {});

} // namespace nearside
