#pragma once

#include "core/formats/dot/grid.h"
#include "core/layout/direction.h"

namespace nearside::dot {

/// Where an edge with that `port`, such as "field", "field:ne" or "ne", is glued. `onwards` points from the node to the
/// ranks in which the edge's other end is expected.
[[nodiscard]] Glue::Spot spotOfPort(std::string_view port, const Element& node, const Ports& ports, Vector onwards,
                                    Notes& notes);

/// The point of the compass that is nearest to a fraction of a frame, or nothing for its middle.
[[nodiscard]] std::string_view compassPointAt(Point fraction);

} // namespace nearside::dot
