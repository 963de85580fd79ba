#pragma once

#include "tests/benchmarks/drawings/drawings.h"

/// A drawing of free lines, as other programs read it.
namespace nearside::bench {

inline constexpr int pictureWidth = 1600;

[[nodiscard]] std::string svgFileOf(const Subject& subject);
[[nodiscard]] std::string ipeFileOf(const Subject& subject);
/// Dia takes no width, so this is scaled to come out `pictureWidth` wide.
[[nodiscard]] std::string diaFileOf(const Subject& subject);

} // namespace nearside::bench
