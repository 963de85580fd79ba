#pragma once

#include "core/layout/nest.h"

namespace nearside::layout {

/// The ranks that a node takes. Only a container has more than one.
struct RankSpan {
    Index first = 0;
    Index last = 0;

    bool operator==(const RankSpan&) const = default;
};
using Ranking = std::vector<RankSpan>;

/// One or two ways to rank the nodes so that the edges are as short as they can be, and all but a few run downwards.
/// In the first, a node that has a choice comes early.
[[nodiscard]] std::vector<Ranking> rankingsOf(const LayoutGraph& graph, const Nest& nest);

} // namespace nearside::layout
