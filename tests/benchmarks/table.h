#pragma once

#include "tests/benchmarks/rows.h"

namespace nearside::bench {

/// Measures and prints the rows in Markdown, with a column for each size. Each probe has a process of its own, so that
/// none inherits another's heap. False if any failed.
bool printTable(std::span<const Row> rows, std::span<const std::size_t> sizes);

} // namespace nearside::bench
