#pragma once

#include "core/compare/versions.h"

#include <unordered_set>

namespace nearside {

/// Merges a page that both sides have. `takenIds` holds every element id of all three diagrams, and gains those of the
/// copies that conflicts call for.
[[nodiscard]] Page mergePage(const Page& base, const Page& ours, const Page& theirs, std::unordered_set<Id>& takenIds,
                             std::vector<std::string>& conflicts);

} // namespace nearside
