#pragma once

#include <string>
#include <string_view>

namespace nearside {

/// For a key of an element or of its style that Nearside doesn't know: a warning that names the key that was probably
/// meant. Empty if it looks like none of ours, and so is somebody's own data.
[[nodiscard]] std::string adviceOnKey(std::string_view key, bool inStyle);

} // namespace nearside
