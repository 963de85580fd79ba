#pragma once

#include "core/base/notes.h"

#include <optional>

namespace nearside {

/// Version 1 kept any key that it did not know, so such a file may hold anything under a name that has since been given
/// a meaning, as in `"lineCap":"butt"`. This is the diagram with each such key renamed, or nothing if it has none.
[[nodiscard]] std::optional<std::string> withClashingKeysRenamed(std::string_view bytes, Notes& notes);

} // namespace nearside
