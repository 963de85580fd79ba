#pragma once

#include "core/document/page.h"

#include <unordered_map>
#include <unordered_set>

namespace nearside {

/// Distinct keys, in the order of the things that they stand for.
using KeyOrder = std::vector<std::string>;

/// An element's key among the others. It holds the layer too, since a place in one layer means nothing in another.
[[nodiscard]] std::string stackingKey(const Element& element);
/// The keys of a page's elements, in an order that moving whole layers doesn't change.
[[nodiscard]] KeyOrder stackingOf(const Page& page);
[[nodiscard]] KeyOrder layerOrderOf(const PageHeader& header);

/// Each key's index in its order.
using Ranks = std::unordered_map<std::string, std::size_t>;
[[nodiscard]] Ranks ranksOf(const KeyOrder& order);

/// For each key of `order`, its rank in `ranks`, if it has one.
[[nodiscard]] std::vector<std::optional<std::size_t>> ranksIn(const Ranks& ranks, const KeyOrder& order);

/// Marks the longest run, with gaps allowed, in which the ranks rise. Items with no rank are never in it.
[[nodiscard]] std::vector<bool> longestRise(const std::vector<std::optional<std::size_t>>& ranks);

/// The fewest keys that must be put in place to make `after` from `before`. Every new key is among them.
[[nodiscard]] std::unordered_set<std::string> keysPlaced(const KeyOrder& before, const KeyOrder& after);

} // namespace nearside
