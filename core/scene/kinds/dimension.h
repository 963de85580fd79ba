#pragma once

#include "core/scene/snap_search.h"

namespace nearside::kinds {

/// A dimension is no part of what is drawn, and would only get in the way of the points that it measures.
inline void offerSnaps(SnapSearch& /*search*/, const DimensionBody& /*dimension*/, const Hit& /*hit*/) {}

} // namespace nearside::kinds
