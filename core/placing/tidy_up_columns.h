#pragma once

#include "core/edit/arrange.h"
#include "core/placing/tidy_up_pieces.h"
#include "core/placing/tidy_up_spacing.h"

// Finds what is nearly in line, from left to right.
namespace nearside::tidy {

/// Where a piece is tied to a stop: at its centre, or for an open container at a side.
struct Hold {
    std::size_t stop = 0;
    double was = 0;
};

/// A stop that stays to the right of a piece, and of all that ended before it. With these, a few rules do the work of
/// one for each pair of pieces.
struct Fence {
    std::size_t stop = 0;
    std::size_t piece = 0;
};

struct Columns {
    std::vector<Stop> stops;
    std::vector<std::array<Hold, 2>> holds; ///< Of each piece, for its left and its right side.
    std::vector<Fence> fences;              ///< From left to right.
};

/// Unless it `aligns`, only what is exactly in line shares a stop. Down, pieces that overlap never do.
[[nodiscard]] Columns columnsOf(const std::vector<Piece>& pieces, Way way, bool aligns);

/// True if some level line passes through both.
[[nodiscard]] bool areLevel(const Piece& a, const Piece& b);
[[nodiscard]] bool liesMoreBesideThanBelow(const Piece& a, const Piece& b);

} // namespace nearside::tidy
