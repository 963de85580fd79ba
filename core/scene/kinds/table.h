#pragma once

#include "core/scene/snap_search.h"

namespace nearside::kinds {

inline void offerSnaps(SnapSearch& search, const TableBody& /*table*/, const Hit& hit)
{
    search.offerFramed(hit.slot, hit.onStroke || hit.label);
}

} // namespace nearside::kinds
