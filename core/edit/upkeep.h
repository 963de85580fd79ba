#pragma once

#include "core/scene/scene.h"

namespace nearside {

/// Adds to `change` what it implies for other elements, whichever gesture or command made it:
/// - an end that is glued to a polygon's corner or side stays on it, though the sides change in length;
/// - a construction on a corner, a side or a crossing stays there, though they are counted otherwise;
/// - a connector that gets another route, other ends or waypoints loses its plan;
/// - a container goes behind whatever comes to lie within it, and so shows and carries it.
///
/// `change` starts from `page`. `scene` shows that page, perhaps with an earlier preview of the same gesture.
void addUpkeep(Change& change, const Page& page, const Scene& scene);

} // namespace nearside
