#pragma once

#include "core/scene/scene.h"
#include "tests/support/elements.h"
#include "tests/support/shown.h"

namespace nearside::testing {

inline Element makeBox(Id id, const Frame& frame, const Style& style = {})
{
    return makeShape(std::move(id), "rectangle", frame, style);
}

inline Element makePolygon(Id id, Polyline points)
{
    return {std::move(id), Shared(PathBody{std::move(points), true})};
}

inline Element glued(Element line, End end, Glue glue)
{
    line.edit<LineBody>().setEnd(end, line.as<LineBody>()->point(end), std::move(glue));
    return line;
}

/// Its ends float on the two shapes.
inline Element makeConnector(Id id, Id from, Id to, Route route = Route::Elbow)
{
    return {std::move(id), LineBody{.routing = Routing{route, {Glue{std::move(from)}, Glue{std::move(to)}}}}};
}

inline Slot slotNamed(const Scene& scene, const Id& id)
{
    return scene.page().elements.slotOf(id).value();
}

/// Where the ends of a line are drawn.
inline Line endsOf(const Scene& scene, const Id& line)
{
    const Polyline points = scene.course(slotNamed(scene, line)).points;
    return {points.front(), points.back()};
}

/// The ids from back to front, with spaces between.
inline std::string namesOf(const Page& page, std::vector<Slot> elements)
{
    page.sortBackToFront(elements);
    std::string names;
    for (const Slot slot : elements)
        names += (names.empty() ? "" : " ") + page.elements[slot].id;
    return names;
}

/// The first way in which `scene` differs from one built afresh from its page, or nothing.
inline std::string differenceFromFresh(const Scene& scene)
{
    const Scene fresh(scene.page());
    const auto sorted = [](std::vector<Slot> found) {
        std::ranges::sort(found);
        return found;
    };
    for (const Slot slot : scene.page().elements.usedSlots()) {
        const Id& id = scene[slot].id;
        if (scene.resolved(slot) != fresh.resolved(slot))
            return "the resolved value of " + id;
        if (scene.reach(slot) != fresh.reach(slot))
            return "the reach of " + id;
        if (scene.dependentsOf(id) != fresh.dependentsOf(id))
            return "the dependents of " + id;
        if (sorted(scene.unsortedIn(scene.reach(slot))) != sorted(fresh.unsortedIn(scene.reach(slot))))
            return "what lies near " + id;
        if (sorted(scene.hiddenIn(scene.box(slot))) != sorted(fresh.hiddenIn(scene.box(slot))))
            return "what is hidden near " + id;
    }
    for (const Group& group : scene.page().groups.all())
        if (sorted(scene.membersOf(group.id)) != sorted(fresh.membersOf(group.id)))
            return "the members of " + group.id;
    return scene.reach() == fresh.reach() ? "" : "the reach of the page";
}

} // namespace nearside::testing
