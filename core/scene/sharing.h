#pragma once

#include "core/document/page.h"
#include "core/routing/elbow.h"
#include "core/scene/backlinks.h"

// How connectors share the shapes that they end on. It follows from stored data alone, never from another's route.
namespace nearside {

/// A connector's place among those that float between the same two shapes, or loop on the same one.
struct Rank {
    std::uint8_t index = 0; ///< Between two shapes, it counts from the left as the connector runs.
    std::uint8_t count = 1;

    bool operator==(const Rank&) const = default;
};

struct Sharing {
    Rank rank;
    std::array<SideLoads, 2> loads{}; ///< By `End`. Only for an elbow.

    bool operator==(const Sharing&) const = default;
};

/// `dependents` has, for each element, those that refer to it.
[[nodiscard]] Sharing sharingOf(const Page& page, const Backlinks& dependents, Slot line);

/// Adds to `lines` all whose `Sharing` may depend on `element`. Others may be among them.
void addSharersWith(std::vector<Slot>& lines, const Page& page, const Backlinks& dependents, const Element& element);

} // namespace nearside
