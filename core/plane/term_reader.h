#pragma once

#include "core/plane/parser.h"
#include "core/plane/tokens.h"

namespace nearside::plane {

/// Reads all of `tokens` as one term. `variable` is what the statement calls x. Throws a `Mistake`.
[[nodiscard]] Statement readTerm(std::vector<Token> tokens, const Scope& scope, std::string_view variable = "x");

} // namespace nearside::plane
