#pragma once

#include "core/scene/snap_search.h"

namespace nearside {

/// Offers `search` the centres in its surroundings, and returns the aids that pass near its point, best first.
/// The edges under that point must have been noted.
[[nodiscard]] std::vector<Aid> findAids(SnapSearch& search);

} // namespace nearside
