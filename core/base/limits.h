#pragma once

#include <cstddef>

/// Input past any of these is refused. `docs/file-format.md` states them for users.
namespace nearside::limits {

inline constexpr double coordinate = 1e9;
inline constexpr int nesting = 256;
inline constexpr std::size_t elements = 20'000'000;
inline constexpr std::size_t pages = 10'000;
inline constexpr std::size_t layers = 1'000;    ///< On one page.
inline constexpr std::size_t parts = 1'000'000; ///< Of one table or sequence.
inline constexpr std::size_t tableColumns = 1'000;
inline constexpr std::size_t participants = 1'000;
inline constexpr std::size_t steps = parts - participants; ///< Of a sequence.
inline constexpr std::size_t fileBytes = std::size_t{2} << 30;
inline constexpr std::size_t inflatedBytes = std::size_t{256} << 20;
inline constexpr std::size_t picturePixels = 256'000'000;

} // namespace nearside::limits
