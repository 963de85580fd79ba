#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nearside {

/// The TeX for a formula in AsciiMath, such as `sqrt(x+1)/2`. Nothing if we could not set that.
[[nodiscard]] std::optional<std::string> texOfAsciiMath(std::string_view text);

} // namespace nearside
