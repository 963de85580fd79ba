#pragma once

#include "core/layout/direction.h"

#include <vector>

// What the author of a graph may ask of its layout. Nodes are given by their indices.
namespace nearside {

struct EdgeHints {
    int leastRanks = 1;   ///< Its head lies at least so many ranks after its tail.
    double weight = 1;    ///< A heavier edge is kept shorter and straighter.
    bool ranks = true;    ///< False if it has no say in which rank its ends take.
    bool upwards = false; ///< Its head comes before its tail, as a parent class does.

    bool operator==(const EdgeHints&) const = default;
};

struct LayoutHints {
    Direction direction = Direction::Down;
    double nodeGap = 26; ///< Between neighbours in one rank.
    double rankGap = 40;
    std::vector<std::vector<std::size_t>> sameRank;
    std::vector<std::size_t> inFirstRank;
    std::vector<std::size_t> inLastRank;
    std::vector<std::size_t> keepingOrder; ///< The edges that leave each of these stay in their order.

    bool operator==(const LayoutHints&) const = default;
};

} // namespace nearside
