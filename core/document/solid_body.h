#pragma once

#include "core/geometry/frame.h"

namespace nearside {

/// A point that turns with a solid: `t` of the way between two of its vertices. A vertex itself has `from == to`.
struct SolidPoint {
    int from = 0;
    int to = 0;
    double t = 0;

    bool operator==(const SolidPoint&) const = default;
};

struct SolidBody {
    Frame frame;

    bool operator==(const SolidBody&) const = default;
};

} // namespace nearside
