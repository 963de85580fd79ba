#pragma once

#include "core/text/text_layout.h"

namespace nearside::tikz {

/// A caption such as "A₁" or "α = 30°" as the source of a formula. Nothing if it has words in it.
[[nodiscard]] std::optional<std::string> formulaOfCaption(std::span<const TextSpan> spans);

} // namespace nearside::tikz
