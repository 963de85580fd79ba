#pragma once

#include "core/compare/loose_ids.h"
#include "core/compare/page_pairs.h"

namespace nearside {

/// Which elements of one version are which of another.
struct ElementMatches {
    Renaming oldIds; ///< For each element of the later version that has a match.
    /// Where there are now fewer of some equal elements, the old id of the first. Which of them went cannot be told.
    std::unordered_set<Id> thinnedTwins;
};

/// An id decides, unless it is loose. Then an element is the one on the same page that it equals, or else the only one
/// left there that has its position or its text. `pairs` has an entry for each page of `after`.
[[nodiscard]] ElementMatches matchElements(std::span<const Page> after, std::span<const Page> before,
                                           const PagePairs& pairs, const LooseIds& loose);

/// What pages are recognised by: the ids that are not loose, and if some are, the elements' contents too.
/// `loose` must outlive the result.
[[nodiscard]] PageTraits traitsFor(const LooseIds& loose);

} // namespace nearside
