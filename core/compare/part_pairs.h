#pragma once

#include "core/compare/key_order.h"

namespace nearside {

/// What a row, a column, a participant or a step is recognised by.
struct PartSketch {
    Id id;
    bool isLoose = false;           ///< Of its id: see loose_ids.h.
    std::string content;            ///< Empty for a blank one.
    std::vector<std::string> clues; ///< Pieces of that, some of which outlast an edit. Sorted.
    std::string settings;           ///< All else that a side can change in it. This plays no part in recognising it.
    std::size_t gluedEnds = 0;      ///< How many ends of lines are on it.
    bool hasRole = false; ///< Its place says what it is, as for a header row or the column of an entity's types.
};

/// True if a part has turned up unchanged under another counted id.
[[nodiscard]] bool isRenumbered(const std::vector<PartSketch>& before, const std::vector<PartSketch>& after);

/// True if only their place says that the two are one part. `now` may as well have replaced `old`.
[[nodiscard]] bool isGuessedPair(const PartSketch& old, const PartSketch& now);

/// For each part of `after`, which one of `before` it is. Ids decide, unless they are loose and some part has turned up
/// under another. Then a part is the one that it equals, or shares most with, or whose place it takes.
[[nodiscard]] std::vector<std::optional<std::size_t>> pairParts(const std::vector<PartSketch>& before,
                                                                const std::vector<PartSketch>& after);

} // namespace nearside
