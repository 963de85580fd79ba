#pragma once

#include "core/base/color.h"
#include "core/tex/tokens.h"

// Arguments that are no mathematics. Each function takes one from the tokens, and writes it afresh for LaTeX.
namespace nearside::tex {

/// `{red}`, `{#ff0000}`, `[HTML]{FF0000}`, `[RGB]{255,0,0}` or `[rgb]{1,0,0}`.
[[nodiscard]] Color takeColor(Tokens& tokens, const Token& command);

/// A length such as `2mm` between these brackets, in ems of a 10 point font.
[[nodiscard]] double takeLength(Tokens& tokens, const Token& command, std::string_view open, std::string_view close);

/// An array's columns, such as `{r|cc}`.
[[nodiscard]] std::string takeColumns(Tokens& tokens, const Token& command);

} // namespace nearside::tex
