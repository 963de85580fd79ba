#pragma once

#include "tests/benchmarks/drawings/drawings.h"

#include <functional>

namespace nearside::bench {

/// Measures one cost.
using Probe = std::function<double(const Workload&)>;

enum class Measure { Seconds, Bytes, Number };

struct Baseline {
    std::string title;
    Probe probe; ///< With none, it is ours again.
    /// How many elements it is given when we are given so many.
    std::function<std::size_t(std::size_t)> countFor = std::identity();
    const char* program = nullptr; ///< One that it needs, and that may not be installed.
};

/// At `count` elements, our cost is to be at most `share` of the baseline's.
struct Goal {
    double share = 0;
    std::size_t count = 100'000;
};

/// One row of the table.
struct Row {
    std::string name;
    std::string title;
    std::string drawing;
    Probe ours;
    Baseline baseline;
    std::optional<Goal> goal;
    Measure measure = Measure::Seconds;
    std::size_t largest = std::numeric_limits<std::size_t>::max(); ///< Larger sizes are left out.
    bool hasOwnSize = false;       ///< It is measured at its goal's count alone, in a table of such rows.
    std::optional<double> ceiling; ///< What our cost may be at that count, whatever the baseline's is.
};

[[nodiscard]] const std::vector<Row>& allRows();

} // namespace nearside::bench
