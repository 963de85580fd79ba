#pragma once

#include "core/edit/selection.h"

#include <unordered_map>

namespace nearside {

/// What a layout moves as one: a shape with what lies on it, a group, or a container that holds nothing connected.
/// Or else a container that is made to fit its members.
struct Movable {
    Selection members;
    Rect box;
    std::optional<Slot> main;          ///< The element that has the whole box, if there is one.
    std::optional<std::size_t> parent; ///< The container that it lies in.
    bool holdsOthers = false;
};

/// What is to be laid out, from back to front.
struct LayoutScope {
    std::vector<Movable> movables;
    std::vector<Slot> connectors;                    ///< Those with both ends on movables.
    std::unordered_map<Slot, std::size_t> movableOf; ///< By element.
};

/// All of `selection`, or with none, the connected shapes of the page and whatever shares their containers or overlaps
/// them. What is locked or hidden stays out.
[[nodiscard]] LayoutScope layoutScopeOf(const Scene& scene, const Selection& selection);

} // namespace nearside
