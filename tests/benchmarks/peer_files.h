#pragma once

#include "tests/benchmarks/drawings/drawings.h"

/// A drawing of free lines, as other programs read it.
namespace nearside::bench {

inline constexpr int pictureWidth = 1600;

[[nodiscard]] std::string svgFileOf(const Workload& workload);
[[nodiscard]] std::string ipeFileOf(const Workload& workload);
/// Dia takes no width, so this is scaled to come out `pictureWidth` wide.
[[nodiscard]] std::string diaFileOf(const Workload& workload);

} // namespace nearside::bench
