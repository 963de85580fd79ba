#pragma once

#include "core/compare/loose_ids.h"
#include "core/compare/versions.h"

namespace nearside {

/// A place where it is not certain what is what, and where that matters to the result.
struct Doubt {
    Id page;
    Matter matter;
    std::string message;
};

/// Three versions in which pages that are the same have one id, and so have elements.
struct AlignedVersions {
    Document base;
    Document ours;
    Document theirs;
    Renaming baseIds; ///< What the base's elements are now called.
    std::vector<Doubt> doubts;
};

[[nodiscard]] AlignedVersions align(const Reading& base, const Reading& ours, const Reading& theirs);

} // namespace nearside
