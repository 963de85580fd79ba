#pragma once

#include <string_view>

namespace nearside {

/// True for a diagram, damaged or not, that an editor other than Nearside wrote last. A mere picture is none.
[[nodiscard]] bool isFromOtherEditor(std::string_view bytes);

} // namespace nearside
