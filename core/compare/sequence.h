#pragma once

#include "core/document/page.h"

#include <unordered_map>

namespace nearside {

/// Distinct keys, in the order of the things that they stand for.
using Sequence = std::vector<std::string>;

/// An element's key among the others. It holds the layer too, since a place in one layer means nothing in another.
[[nodiscard]] std::string stackingKey(const Element& element);
/// The keys of a page's elements, in an order that moving whole layers doesn't change.
[[nodiscard]] Sequence stackingOf(const Page& page);
[[nodiscard]] Sequence layerOrderOf(const PageHeader& header);

/// Where a side has put something: as a rank among the base's items, which have the whole numbers.
using Placements = std::unordered_map<std::string, double>;

/// The fewest items that must be put in place to make `side` from `base`. Every new item is among them.
[[nodiscard]] Placements placementsIn(const Sequence& side, const Sequence& base);

inline constexpr std::string_view disputedOrder = "one side moved it forward and the other back, and ours stands";

/// The order that two sides' changes to a sequence give together.
class MergedOrder {
public:
    MergedOrder(const Sequence& base, const Sequence& ours, const Sequence& theirs);

    /// Sort by this. The key must be in one of the three sequences. Where both sides placed it, ours decides.
    [[nodiscard]] double rankOf(const std::string& key) const;
    /// True if one side moved it forward and the other back.
    [[nodiscard]] bool isDisputed(const std::string& key) const;

private:
    Placements base_;
    Placements ours_;
    Placements theirs_;
};

} // namespace nearside
