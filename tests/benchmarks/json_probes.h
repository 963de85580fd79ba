#pragma once

#include "tests/benchmarks/drawings/drawings.h"

/// The seconds from a file's bytes to a model of its lines, or back. Nothing touches the disk.
namespace nearside::bench {

double ourLoad(const Workload& workload);
double ourSave(const Workload& workload);
double qtLoad(const Workload& workload);
double qtSave(const Workload& workload);

} // namespace nearside::bench
