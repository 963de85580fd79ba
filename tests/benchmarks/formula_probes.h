#pragma once

#include "tests/benchmarks/drawings/drawings.h"

/// The seconds that the formula for the roots of a quadratic takes.
namespace nearside::bench {

/// From its source to a label's layout, with nothing remembered but the font.
double ourFormula(const Workload& workload);
/// The whole process, on a document that holds nothing else.
double pdflatexFormula(const Workload& workload);

} // namespace nearside::bench
