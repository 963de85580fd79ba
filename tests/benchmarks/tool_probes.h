#pragma once

#include "tests/benchmarks/drawings/drawings.h"

/// Each returns the seconds for one step of the pointer with its frame, at 100% on the middle of the drawing.
namespace nearside::bench {

/// The far end of a line that is being drawn, with every aid sought.
double snapStep(const Workload& workload);
double trimPreview(const Workload& workload);
/// The first step, which also finds the joints.
double cornerStep(const Workload& workload);
/// A free point with 500 named points and 500 segments built on it, all in view. The drawing lies beside them.
double constructionStep(const Workload& workload);

} // namespace nearside::bench
