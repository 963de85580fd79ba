#pragma once

#include "tests/benchmarks/rows.h"

namespace nearside::bench {

/// Measures and prints the rows in Markdown, with a column for each size. Rows that have a size of their own follow in
/// a second table, at that size divided by `shrink`. Each probe has a process of its own, so that none inherits
/// another's heap. False if any failed.
bool printTables(std::span<const Row> rows, std::span<const std::size_t> sizes, std::size_t shrink);

} // namespace nearside::bench
