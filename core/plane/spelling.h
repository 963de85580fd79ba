#pragma once

#include "core/plane/term.h"

#include <span>

namespace nearside::plane {

/// The text that reads back as `term`. Inputs are spelled as in `inputs`, or past its end as `$1`, `$2` and so on.
/// With `decimals`, numbers are rounded for show.
[[nodiscard]] std::string spelled(const Term& term, std::span<const std::string> inputs = {},
                                  std::optional<int> decimals = {});

} // namespace nearside::plane
