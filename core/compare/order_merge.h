#pragma once

#include "core/compare/key_order.h"

namespace nearside {

struct MergedOrder {
    KeyOrder keys;                            ///< All that either side has.
    std::unordered_set<std::string> disputed; ///< Theirs has these in a place that does not fit ours, which stands.
};

inline constexpr std::string_view disputedOrder =
    "the incoming version has it elsewhere in the order, which the current one changed too; the current order stands";

/// Two things that either side put the other way round are that way round in the result, and all others stay as they
/// were. If the base's order is `unsettled`, the sides must agree.
[[nodiscard]] MergedOrder mergeOrder(const KeyOrder& base, const KeyOrder& ours, const KeyOrder& theirs,
                                     bool unsettled);

} // namespace nearside
