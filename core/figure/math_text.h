#pragma once

#include "core/document/label.h"

// Text as mathematics sets it. In an italic style only the letters that stand for something slant.
namespace nearside {

/// With each of `₀` to `₉` as an upright subscript.
[[nodiscard]] Label withSubscriptDigits(std::string_view text);

/// The name of a construction: `A_1`, `A_{12}` and `A1` have subscripts, and `A'` has a real prime.
[[nodiscard]] Label labelOfName(std::string_view name);

/// Upright, and with real minus signs.
[[nodiscard]] Label labelOfNumbers(std::string_view text);

/// What a user typed: `x` and `AB` may slant, but digits, signs, units and words stay upright unless their own format
/// says otherwise. A label that is just a letter with a subscript or a prime is set as that name would be.
/// Its formulas stay as they are.
[[nodiscard]] Label asMathematics(const Label& label);

/// A construction's words, with formulas between dollar signs. A new line is typed there as `\\n`, so one between
/// `\begin` and `\end` stands for those characters: the end of a row, and what starts the next.
[[nodiscard]] Label labelOfWords(std::string_view words, const TextFormat& format = {});
/// The reverse.
[[nodiscard]] std::string wordsOfLabel(Label label);

/// A formula as `plane::spelled` gives it, with its plain powers raised.
[[nodiscard]] Label labelOfFormula(std::string_view formula);

} // namespace nearside
