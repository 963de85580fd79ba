#pragma once

#include "core/base/notes.h"

// A script's bytes as lines of text.
namespace nearside::script {

inline constexpr std::size_t mostStatements = 2'000'000;
inline constexpr std::size_t longestLine = 1'000'000; ///< In bytes.

/// As UTF-8, with '\n' for every end of a line.
[[nodiscard]] std::string plainTextOf(std::string_view bytes, Notes& notes);

/// Each line that says something, without its comment, as a view into `text`.
[[nodiscard]] std::vector<std::string_view> statementsIn(std::string_view text);

} // namespace nearside::script
