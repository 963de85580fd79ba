#pragma once

#include "core/edit/selection.h"

// When something needs more room, the containers round it grow, and what they would run into is pushed on.
namespace nearside {

/// Between a container's border and what it is made to hold.
inline constexpr double containerMargin = 20;

/// The upright containers that hold all of `box` and more, from the innermost out.
[[nodiscard]] std::vector<Slot> containersRound(const Scene& scene, const Rect& box);
/// The box that `container` needs to hold `contents`, with room for its title.
[[nodiscard]] Rect roomFor(const Rect& contents, const Element& container);

/// What took up one box comes to take up another, which holds the first.
struct Growth {
    Rect from;
    Rect to;
};

enum class Neighbours : std::uint8_t { Stay, GiveWay };

/// Adds to `change` the growth of the containers round each `from`, which keep their margins. Swimlanes grow
/// together. What is pushed on takes along what is connected to it on that side, so that rows stay straight.
/// Nothing that is locked moves or grows, and nor does what `change` names already.
///
/// `change` starts from `page`. `scene` shows that page, perhaps with a preview of the same gesture.
void makeRoom(Change& change, const Page& page, const Scene& scene, const std::vector<Growth>& growths,
              Neighbours neighbours);

} // namespace nearside
