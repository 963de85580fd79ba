#pragma once

#include <cstdint>
#include <string>

namespace nearside {

/// Names an element, a group, a layer or a page. Empty means none.
using Id = std::string;

/// Ten random letters and digits, so that two branches of a file don't collide.
[[nodiscard]] Id randomId();

/// An id of the same form that depends on `seed` alone.
[[nodiscard]] Id derivedId(std::uint64_t seed);

} // namespace nearside
