#pragma once

#include "core/compare/key_order.h"

namespace nearside {

/// What a row, a column, a participant or a step is recognised by.
struct PartSketch {
    Id id;
    bool isLoose = false;           ///< Its id is of those that are dealt by position when a file gives none.
    std::string content;            ///< Empty for a blank one.
    std::vector<std::string> clues; ///< Pieces of that, some of which outlast an edit.
};

/// For each part of `after`, which one of `before` it is. Ids decide, unless they are loose and some part has turned up
/// under another. Then a part is the one that it equals, or shares most with, or whose place it takes.
[[nodiscard]] std::vector<std::optional<std::size_t>> pairParts(const std::vector<PartSketch>& before,
                                                                const std::vector<PartSketch>& after);

} // namespace nearside
