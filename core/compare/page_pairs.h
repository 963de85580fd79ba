#pragma once

#include "core/document/page.h"

#include <functional>
#include <span>

namespace nearside {

/// For each page of one list, the index of the same page in another, if it is there.
using PagePairs = std::vector<std::optional<std::size_t>>;

/// What a page's elements can be recognised by, such as their ids.
using PageTraits = std::function<std::vector<std::string>(const Page&)>;

struct PairedPages {
    PagePairs pairs;                 ///< For each page of `after`.
    std::vector<std::size_t> unsure; ///< Pages of `after` whose name points to one page, and whose elements to another.
};

/// Files give pages no ids. So pages are the same if they share elements, or else a name. An empty page is also the
/// same as one that takes its place between the same neighbours.
[[nodiscard]] PairedPages pairPages(std::span<const Page> after, std::span<const Page> before,
                                    const PageTraits& traits);

/// The same for pages that were made apart, where a name such as "Page 2" proves nothing unless one of them is empty.
[[nodiscard]] PagePairs pairNewPages(std::span<const Page> theirs, std::span<const Page> ours,
                                     const PageTraits& traits);

} // namespace nearside
