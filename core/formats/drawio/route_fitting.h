#pragma once

#include "core/document/page.h"
#include "core/formats/drawio/edge_track.h"

// An edge can be stored in several ways, and the fewer ports and waypoints it has, the better it follows its shapes
// when they move. So each is stored in the loosest way that our router draws as draw.io does.

namespace nearside::drawio {

/// By end. Our writer adds one where it gives a floating end a port, so that draw.io shows it where we do.
inline constexpr auto ourFloatingKeys = std::to_array<std::string_view>({"nearsideStartFloats", "nearsideEndFloats"});

struct RouteChoices {
    Polyline wanted;               ///< As draw.io draws it.
    std::vector<Routing> routings; ///< The loosest first. The last is sure to follow `wanted`.
};

/// `hinted` says that its author placed corners. `targets` are null at free ends.
[[nodiscard]] RouteChoices choicesFor(const Track& track, const CellStyle& edge, bool hinted,
                                      const std::array<const Element*, 2>& targets);

/// `lines` pairs each line's index in `elements` with its choices, and each starts with the first of them.
void fitRoutes(std::vector<Element>& elements, const PageHeader& header,
               std::span<const std::pair<std::size_t, RouteChoices>> lines);

} // namespace nearside::drawio
