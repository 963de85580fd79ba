#pragma once

#include "core/scene/scene.h"

namespace nearside {

/// Constructions count the corners, the sides and the crossings of a plain line or path. Where `change` reverses one,
/// or gives it a corner more or less, this adds the new numbers that keep them in their places. See also upkeep.h.
void keepConstructedPlaces(Change& change, const Page& page, const Scene& scene);

} // namespace nearside
