#pragma once

#include "core/edit/arrange.h"
#include "core/placing/tidy_up_pieces.h"

namespace nearside::tidy {

struct Pass {
    Way way = Way::Across;
    bool onlySeparates = false;
    /// Between neighbours. If it is zero, the pass finds the usual one and leaves it here.
    double gap = 0;
};

/// The pieces, moved along one axis. What was wholly before another stays so. A pass across leaves the overlaps that
/// are better removed downwards to the pass that follows it.
[[nodiscard]] std::vector<Piece> tidiedAlong(Arrangement arrangement, Pass& pass);

} // namespace nearside::tidy
