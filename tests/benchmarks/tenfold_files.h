#pragma once

#include "tests/benchmarks/drawings/drawings.h"

namespace nearside::bench {

/// A file with many of one thing. The subject's drawing says which: "spans", "glued", "rows", "layers", "pages" or
/// "pen".
[[nodiscard]] std::string tenfoldFileOf(const Workload& workload);

} // namespace nearside::bench
