#pragma once

#include "core/graph/batches.h"
#include "core/graph/free_place.h"

namespace nearside {

/// A graph of which some nodes are on a board.
struct PlacedGraph {
    const Graph& graph;
    const GraphLinks& links;
    const std::vector<Id>& ids;
    const Board& board;

    [[nodiscard]] Rect boxOf(std::size_t node) const { return board.boxOf(ids[node]); }
    /// The way that the edges run in the group that holds the node.
    [[nodiscard]] Direction directionAt(std::size_t node) const;
};

/// A node that is about to be put down, and where it is among those that come with it.
struct Arriving {
    std::size_t node = 0;
    Rect box;
};

/// Where they would best go, as one: after the neighbours that lead to them, or else before those that they lead to,
/// and in the group of the first. `bounds` holds them all.
[[nodiscard]] PlaceWish wishFor(const PlacedGraph& placed, std::span<const Arriving> arriving, const Rect& bounds);

} // namespace nearside
