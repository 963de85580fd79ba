#pragma once

#include "core/solid/polyhedron.h"

#include <string>
#include <string_view>

namespace nearside {

/// A solid with more vertices than this has no automatic names, as they could not be read.
inline constexpr std::size_t mostNamedVertices = 200;

/// What a textbook calls a vertex, if the base comes first: A B C D and A₁ B₁ C₁ D₁ above them, or S for an apex.
[[nodiscard]] std::string automaticName(const Polyhedron& solid, int vertex);

/// "A₁" for "A1" and "A_1". Anything but one letter and digits stays as it is.
[[nodiscard]] std::string withSubscript(std::string_view name);

} // namespace nearside
