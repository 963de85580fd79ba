#pragma once

#include "core/compare/diff.h"

namespace nearside {

/// What happened to the parts of a table or a sequence, by their ids. Nothing for any other kind, or for two kinds.
[[nodiscard]] std::vector<Difference> differencesOfParts(const Element& before, const Element& after);

} // namespace nearside
