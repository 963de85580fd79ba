#pragma once

#include "core/document/document.h"

namespace nearside {

struct Merge {
    Document document;                  ///< Sound, even with conflicts.
    std::vector<std::string> conflicts; ///< Each names its place, its cause and what was kept.
};

/// Makes both sides' changes to `base`, by element and by field. A base with no pages means that there was none.
/// Where they set one field differently, our element stays, and a copy with their values goes on a layer of its own.
[[nodiscard]] Merge merge(const Document& base, const Document& ours, const Document& theirs);

} // namespace nearside
