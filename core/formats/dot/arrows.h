#pragma once

#include "core/base/notes.h"
#include "core/document/style.h"

// DOT's arrows and ours, both ways.
namespace nearside::dot {

/// The nearest of ours to a name such as "normal", "olbox" or "crowodot".
[[nodiscard]] Arrowhead arrowheadNamed(std::string_view name, Notes& notes);

/// The nearest of DOT's.
[[nodiscard]] std::string_view arrowNameFor(Arrowhead head);

} // namespace nearside::dot
