#include "core/edit/selection.h"

#include "core/figure/outline.h"

#include <map>
#include <set>

namespace nearside {
namespace {

/// The bounds of an element as seen along turned axes.
Rect boxAlong(const Scene& scene, Slot slot, const Transform& toAxes)
{
    const Element& element = scene[slot];
    if (const Frame* frame = element.frame())
        return frame->toPage().then(toAxes)(frame->local());
    return scene.outline(slot).transformed(toAxes).bounds();
}

double rotationOf(const Page& page, const Selection& selection, const Id& entered)
{
    const Id group = outermostGroup(page, page.elements[selection.front()], entered);
    const auto inGroup = [&](Slot slot) { return outermostGroup(page, page.elements[slot], entered) == group; };
    return !group.empty() && std::ranges::all_of(selection, inGroup) ? page.groups.find(group)->rotation : 0;
}

bool passesThrough(std::span<const Point> polyline, const Rect& area)
{
    for (std::size_t i = 0; i + 1 < polyline.size(); ++i)
        if (Line{polyline[i], polyline[i + 1]}.spanIn(area))
            return true;
    return false;
}

bool touches(const Scene& scene, Slot slot, const Rect& area)
{
    if (isBareSegment(scene[slot]))
        return passesThrough(scene[slot].as<LineBody>()->ends.points(), area);
    const auto runsThrough = [&](const Path& path) {
        return std::ranges::any_of(path.flattened(), [&](const Polyline& part) { return passesThrough(part, area); });
    };
    if (area.encloses(scene.box(slot)) || (!isFreeText(scene[slot]) && runsThrough(scene.outline(slot))))
        return true;
    const auto overlaps = [&](const Rect& box, const Transform& toPage) {
        const Path edge = Path::rectangle(box).transformed(toPage);
        return runsThrough(edge) || edge.encloses(area.centre()) || area.encloses(edge.hull());
    };
    const Figure figure = scene.figure(slot);
    return std::ranges::any_of(figure.paths, [&](const PaintedPath& painted) { return runsThrough(painted.path); }) ||
           std::ranges::any_of(figure.texts, [&](const PlacedText& text) { return overlaps(text.box, text.toPage); }) ||
           (figure.picture && overlaps(figure.picture->frame.local(), figure.picture->frame.toPage()));
}

/// What tells elements of one kind apart, besides their style.
std::string_view sortOf(const Element& element)
{
    if (const auto* shape = element.as<ShapeBody>())
        return shape->shape;
    if (const auto* line = element.as<LineBody>())
        return nameOf(line->routing->route);
    if (const auto* construction = element.as<ConstructionBody>())
        return nameOf(construction->sort);
    if (const auto* path = element.as<PathBody>())
        return path->isArc() ? "arc" : path->smooth ? "curve" : path->closed ? "polygon" : "polyline";
    return {};
}

} // namespace

Selection selectionOf(std::vector<Slot> elements)
{
    sortUniquely(elements);
    return elements;
}

Selection selectionOf(const Page& page, std::span<const Id> ids)
{
    std::vector<Slot> found;
    for (const Id& id : ids)
        if (const auto slot = page.elements.slotOf(id))
            found.push_back(*slot);
    return selectionOf(std::move(found));
}

std::vector<Id> idsOf(const Page& page, const Selection& selection)
{
    std::vector<Id> ids;
    ids.reserve(selection.size());
    for (const Slot slot : selection)
        ids.push_back(page.elements[slot].id);
    return ids;
}

Selection withoutLocked(const Page& page, Selection selection)
{
    std::erase_if(selection, [&](Slot slot) { return page.isLocked(page.elements[slot]); });
    return selection;
}

Selection withoutHidden(const Scene& scene, Selection selection)
{
    if (scene.hasHiddenLayer())
        std::erase_if(selection, [&](Slot slot) { return scene.isHidden(slot); });
    return selection;
}

Id outermostGroup(const Page& page, const Element& element, const Id& entered)
{
    const Group* outermost = nullptr;
    for (const Group* group = page.groups.find(element.extras->group); group && group->id != entered;
         group = page.groups.find(group->parent))
        outermost = group;
    return outermost ? outermost->id : Id{};
}

Selection withGroups(const Scene& scene, std::vector<Slot> elements, const Id& entered)
{
    std::set<Id> groups;
    if (!scene.page().groups.empty())
        for (const Slot slot : elements)
            groups.insert(outermostGroup(scene.page(), scene[slot], entered));
    for (const Id& group : groups)
        std::ranges::copy(scene.membersOf(group), std::back_inserter(elements));
    return selectionOf(std::move(elements));
}

std::vector<Id> wholeGroups(const Scene& scene, const Selection& selection)
{
    std::map<Id, std::size_t> selectedMembers;
    for (const Slot slot : selection)
        for (const Id& group : scene.page().ancestry(scene[slot].extras->group))
            ++selectedMembers[group];
    std::vector<Id> whole;
    const auto isAccountedFor = [&](Slot member) { return includes(selection, member) || scene.isHidden(member); };
    for (const auto& [group, count] : selectedMembers)
        if (const std::vector<Slot> members = scene.membersOf(group);
            count == members.size() || std::ranges::all_of(members, isAccountedFor))
            whole.push_back(group);
    return whole;
}

Selection withHiddenMembers(const Scene& scene, Selection selection)
{
    if (!scene.hasHiddenLayer())
        return selection;
    for (const Id& group : wholeGroups(scene, selection))
        std::ranges::copy(scene.membersOf(group), std::back_inserter(selection));
    return selectionOf(std::move(selection));
}

std::vector<Unit> unitsOf(const Page& page, const Selection& selection, const Id& entered)
{
    std::vector<Unit> units;
    std::map<Id, std::size_t> unitOfGroup;
    for (const Slot slot : selection) {
        const Id group = outermostGroup(page, page.elements[slot], entered);
        const std::size_t index = group.empty() ? units.size() : unitOfGroup.emplace(group, units.size()).first->second;
        if (index == units.size())
            units.push_back({group});
        units[index].members.push_back(slot);
    }
    return units;
}

Rect boxOf(const Scene& scene, const Selection& selection)
{
    Rect box;
    for (const Slot slot : selection)
        box = box.united(scene.box(slot));
    return box;
}

Frame frameOf(const Scene& scene, const Selection& selection, const Id& entered)
{
    if (selection.empty())
        return {};
    if (const Frame* own = scene[selection.front()].frame(); own && selection.size() == 1)
        return {own->x, own->y, own->width, own->height, own->rotation};
    const double rotation = rotationOf(scene.page(), selection, entered);
    Rect shown;
    Rect hidden;
    for (const Slot slot : selection) {
        const auto* construction = scene[slot].as<ConstructionBody>();
        Rect& box = construction && construction->hidden ? hidden : shown;
        box = box.united(rotation == 0 ? scene.box(slot) : boxAlong(scene, slot, Transform::rotation(-rotation)));
    }
    if (shown.empty() && hidden.empty()) // None of it exists at the moment.
        return {};
    const Frame frame = Frame::of(shown.empty() ? hidden : shown);
    return rotation == 0 ? frame : frame.transformed(Transform::rotation(rotation));
}

Selection enclosedBy(const Scene& scene, const Rect& area)
{
    std::vector<Slot> found = scene.unsortedIn(area);
    std::erase_if(found, [&](Slot slot) { return !area.encloses(scene.box(slot)); });
    return selectionOf(std::move(found));
}

Selection touchedBy(const Scene& scene, const Rect& area)
{
    std::vector<Slot> found = scene.unsortedIn(area);
    std::erase_if(found, [&](Slot slot) { return !touches(scene, slot, area); });
    return selectionOf(std::move(found));
}

Selection similarTo(const Scene& scene, const Selection& selection)
{
    // The key holds what most often differs, so that few whole styles are compared.
    const auto keyOf = [](const Element& element) {
        const auto packed = [](Color color) { return color.red << 16 | color.green << 8 | color.blue; };
        const Style& style = *element.style;
        return std::tuple(element.kind(), sortOf(element), style.width, packed(style.stroke), packed(style.fill));
    };
    std::map<decltype(keyOf({})), std::vector<Shared<Style>>> wanted;
    const auto isWanted = [&](Slot slot) {
        const auto styles = wanted.find(keyOf(scene[slot]));
        return styles != wanted.end() && std::ranges::count(styles->second, scene[slot].style) > 0;
    };
    for (const Slot slot : selection)
        if (!isWanted(slot))
            wanted[keyOf(scene[slot])].push_back(scene[slot].style);
    Selection similar;
    std::ranges::copy_if(scene.page().elements.usedSlots(), std::back_inserter(similar), isWanted);
    return withoutHidden(scene, std::move(similar));
}

} // namespace nearside
