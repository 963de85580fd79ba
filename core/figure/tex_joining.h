#pragma once

#include <string>
#include <string_view>

namespace nearside {

/// Adds to the source of a formula, with a space only where the name of a command would run on.
void appendTex(std::string& source, std::string_view more);

} // namespace nearside
