#pragma once

#include <string>
#include <vector>

namespace nearside {

/// Opens the editor on the files, and returns the exit status when its last window closes.
[[nodiscard]] int runEditor(const std::vector<std::string>& paths, char* programName);

} // namespace nearside
