#pragma once

#include "core/document/page.h"

#include <span>

namespace nearside {

/// For each page of one list, the index of the same page in another, if it is there.
using PagePairs = std::vector<std::optional<std::size_t>>;

/// Files give pages no ids. So pages are the same if they share the most elements, or else a name, or else a position
/// while one of them is empty. The result has an entry for each page of `after`.
[[nodiscard]] PagePairs pairPages(std::span<const Page> after, std::span<const Page> before);

/// The same for pages that were made apart, where a name such as "Page 2" proves nothing unless one of them is empty.
[[nodiscard]] PagePairs pairNewPages(std::span<const Page> theirs, std::span<const Page> ours);

} // namespace nearside
