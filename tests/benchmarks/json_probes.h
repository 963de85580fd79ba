#pragma once

#include "tests/benchmarks/drawings/drawings.h"

/// The seconds from a file's bytes to a model of its lines, or back. Nothing touches the disk.
namespace nearside::bench {

double ourLoad(const Subject& subject);
double ourSave(const Subject& subject);
double qtLoad(const Subject& subject);
double qtSave(const Subject& subject);

} // namespace nearside::bench
