#include "core/edit/grouping.h"

#include "core/base/limits.h"

#include <set>

namespace nearside {
namespace {

void setGroup(Change& change, const Element& element, const Id& group)
{
    Element member = element;
    member.extras.edit().group = group;
    change.replace(element, std::move(member));
}

void setParent(Change& change, const Group& group, const Id& parent)
{
    Group child = group;
    child.parent = parent;
    change.groups.push_back({group, std::move(child)});
}

} // namespace

Change group(const Scene& scene, const Selection& selection, const Id& entered)
{
    const Page& page = scene.page();
    const std::vector<Unit> units = unitsOf(page, selection, entered);
    const auto atLimit = [&](Slot slot) {
        return std::ssize(page.ancestry(scene[slot].extras->group)) >= limits::nesting;
    };
    Change change{page.id};
    if (units.size() < 2 || std::ranges::any_of(selection, atLimit))
        return change;
    const Group made{randomId(), entered};
    change.groups.push_back({std::nullopt, made});
    for (const Unit& unit : units) {
        if (unit.group.empty())
            setGroup(change, scene[unit.members.front()], made.id);
        else
            setParent(change, *page.groups.find(unit.group), made.id);
    }
    return change;
}

Change ungroup(const Scene& scene, const Selection& selection, const Id& entered)
{
    const Page& page = scene.page();
    Change change{page.id};
    for (const Unit& unit : unitsOf(page, selection, entered)) {
        if (unit.group.empty())
            continue;
        const Group& dissolved = *page.groups.find(unit.group);
        std::set<Id> subgroups;
        for (const Slot slot : scene.membersOf(dissolved.id)) {
            if (scene[slot].extras->group == dissolved.id)
                setGroup(change, scene[slot], dissolved.parent);
            else
                subgroups.insert(outermostGroup(page, scene[slot], dissolved.id));
        }
        for (const Id& subgroup : subgroups)
            setParent(change, *page.groups.find(subgroup), dissolved.parent);
        change.groups.push_back({dissolved, std::nullopt});
    }
    return change;
}

} // namespace nearside
