#pragma once

#include "core/compare/page_pairs.h"
#include "core/document/document_builder.h"

namespace nearside {

struct Merge {
    Document document;                  ///< Sound, even with conflicts.
    std::vector<std::string> conflicts; ///< Each names its place, its cause and what was kept.
    bool baseIsUnsettled = false;       ///< The base is itself a merge with conflicts, which neither side has.
    /// For each page of that version, its index in the result.
    PagePairs fromBase;
    PagePairs fromOurs;
    PagePairs fromTheirs;
};

/// Makes both sides' changes to `base`, by element and by field. A base with no pages means that there was none.
/// Where they set one field differently, our element stays, and a copy with their values goes on a layer of conflicts.
/// `layerId` is that layer's id, and should differ from one merge to the next.
[[nodiscard]] Merge merge(const Reading& base, const Reading& ours, const Reading& theirs,
                          const Id& layerId = "conflicts");

} // namespace nearside
