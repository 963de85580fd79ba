#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nearside {

/// For bytes that no reader opens: says what they are and what to do with them, if they are of a well-known kind.
[[nodiscard]] std::optional<std::string> describeOtherFormat(std::string_view bytes);

} // namespace nearside
