#pragma once

#include "core/document/label.h"

#include <array>
#include <random>

namespace nearside::testing {

/// Its text, with each formula in ⟦ and ⟧.
inline std::string bracketed(const Label& label)
{
    std::string text;
    for (const TextRun& run : label.runs)
        text += run.format.math ? "⟦" + run.text + "⟧" : run.text;
    return text;
}

/// Formulas, and words that look like their delimiters in one format or another.
inline Label randomLabelWithFormulas(std::mt19937& random)
{
    constexpr std::array words{"a", "5",   "$", "$$", "\\",  "\\(", "\\)", "\\$",
                               "`", "x y", "{", "*",  "<b>", "\\[", "\\]"};
    constexpr std::array sources{"x",
                                 "\\frac{a}{b}",
                                 "a<b>c",
                                 "a_1*b_2*c",
                                 "\\nu\\;\\neq 5\\$",
                                 "f(x);|y|",
                                 "\\text{\"if\" $x$}",
                                 R"(\begin{matrix}m\\n&1\\\nu\\ 2\end{matrix})",
                                 R"(\href{a}{b})"};
    Label label;
    for (std::size_t count = 1 + random() % 5; count > 0; --count) {
        if (random() % 3 == 0)
            label.appendFormula(sources[random() % sources.size()]);
        else
            label.append(words[random() % words.size()]);
    }
    return label;
}

} // namespace nearside::testing
