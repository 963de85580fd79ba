#pragma once

#include "core/scene/scene.h"

namespace nearside {

/// Elements of one scene, rising by slot, each once.
using Selection = std::vector<Slot>;

[[nodiscard]] Selection selectionOf(std::vector<Slot> elements);
/// Ids that the page lacks are passed over.
[[nodiscard]] Selection selectionOf(const Page& page, std::span<const Id> ids);
[[nodiscard]] std::vector<Id> idsOf(const Page& page, const Selection& selection);
[[nodiscard]] inline bool includes(const Selection& selection, Slot slot)
{
    return std::ranges::binary_search(selection, slot);
}
[[nodiscard]] Selection withoutLocked(const Page& page, Selection selection);
[[nodiscard]] Selection withoutHidden(const Scene& scene, Selection selection);

/// The outermost group that holds the element and lies within `entered`, the group that the user has gone into.
[[nodiscard]] Id outermostGroup(const Page& page, const Element& element, const Id& entered);
/// `elements` and all that is grouped with them.
[[nodiscard]] Selection withGroups(const Scene& scene, std::vector<Slot> elements, const Id& entered);
/// The groups that have every member in the selection, but for any on hidden layers.
[[nodiscard]] std::vector<Id> wholeGroups(const Scene& scene, const Selection& selection);
/// The selection, and those members of its whole groups that are on hidden layers, and so cannot be selected.
[[nodiscard]] Selection withHiddenMembers(const Scene& scene, Selection selection);

/// What is arranged as one thing: a whole group, or an element in none.
struct Unit {
    Id group;
    Selection members;
};
[[nodiscard]] std::vector<Unit> unitsOf(const Page& page, const Selection& selection, const Id& entered);

[[nodiscard]] Rect boxOf(const Scene& scene, const Selection& selection);
/// The box that handles sit on. It is turned with a single element or a single group, and otherwise upright.
[[nodiscard]] Frame frameOf(const Scene& scene, const Selection& selection, const Id& entered);

/// The elements that lie wholly within `area`.
[[nodiscard]] Selection enclosedBy(const Scene& scene, const Rect& area);
/// The elements that have a stroke, text or picture in `area`. A fill alone does not count, so that an area within a
/// room or a container does not take that too.
[[nodiscard]] Selection touchedBy(const Scene& scene, const Rect& area);

/// All in sight that has the kind, shape and style of something selected.
[[nodiscard]] Selection similarTo(const Scene& scene, const Selection& selection);

} // namespace nearside
