#pragma once

#include "core/scene/snap_search.h"

namespace nearside::kinds {

inline void offerSnaps(SnapSearch& /*search*/, const ConstructionBody& /*construction*/, const Hit& /*hit*/) {}

} // namespace nearside::kinds
