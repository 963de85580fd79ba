#include "core/edit/clipboard.h"

#include "core/document/references.h"
#include "core/edit/constructions.h"
#include "core/edit/manipulation.h"
#include "core/edit/true_points.h"
#include "core/figure/outline.h"

#include <unordered_map>

namespace nearside {

Page copyOf(const Scene& scene, const Selection& selection)
{
    const Page& page = scene.page();
    const Selection shown = withHelpers(scene, withoutHidden(scene, selection));
    Page copy{.id = page.id};
    const std::vector<Id> groups = wholeGroups(scene, shown);
    const auto ifCopied = [&](const Id& group) { return std::ranges::binary_search(groups, group) ? group : Id{}; };
    for (const Id& id : groups) {
        Group group = *page.groups.find(id);
        group.parent = ifCopied(group.parent);
        copy.groups.put(std::move(group));
    }

    std::vector<Slot> stacked = shown;
    page.sortBackToFront(stacked);
    const auto isOutside = [&](const Id& id) { return !includes(shown, *page.elements.slotOf(id)); };
    for (const Slot slot : stacked) {
        Element element = releasedFrom(scene, slot, isOutside);
        element.order = static_cast<double>(copy.elements.size());
        if (element.extras.allocated()) {
            Extras& extras = element.extras.edit();
            extras.group = ifCopied(extras.group);
            extras.layer.clear();
            extras.locked = false;
        }
        copy.elements.put(std::move(element));
    }
    return std::move(withTruePoints({{std::move(copy)}}).pages.front());
}

Change paste(const Scene& scene, const Page& copied, Vector offset, const Destination& destination,
             const Naming& naming)
{
    auto [elements, groups] = renewedContents(copied, naming);
    for (Element& element : elements)
        element = transformed(std::move(element), Transform::translation(offset));
    renameTwins(scene.page(), elements);
    Change change = addElements(scene, std::move(elements), destination);
    for (Group& group : groups) {
        if (group.parent.empty())
            group.parent = destination.group;
        change.groups.push_back({std::nullopt, std::move(group)});
    }
    return change;
}

Vector steppedAside(const Scene& scene, const Scene& copied, Vector offset, const Rect& view)
{
    constexpr double aside = 20;
    const std::vector<Slot> all = copied.elementsIn(copied.reach());
    if (all.empty()) // It holds only hidden helpers.
        return offset;
    // A connector may take another route where it lands, so a shape is the better one to look for.
    const auto framed = std::ranges::find_if(all, [&](Slot slot) { return copied[slot].frame() != nullptr; });
    const Rect sample = copied.box(framed == all.end() ? all.front() : *framed);
    const auto coversItsTwin = [&](Vector by) {
        const Rect own = sample.moved(by);
        return std::ranges::any_of(scene.unsortedIn(Rect::around(own.centre(), 0)), [&](Slot slot) {
            return scene.box(slot).grown(0.5).encloses(own) && own.grown(0.5).encloses(scene.box(slot));
        });
    };
    if (!coversItsTwin(offset))
        return offset;

    const Rect box = boxOf(copied, all).moved(offset);
    const auto isClear = [&](const Rect& place) {
        return std::ranges::none_of(scene.unsortedIn(place), [&](Slot slot) {
            const bool holdsIt = isContainer(scene[slot]) && scene.box(slot).grown(-1).encloses(box);
            return scene[slot].frame() && scene.box(slot).intersects(place) && !holdsIt;
        });
    };
    constexpr int mostInALine = 12;
    for (int place = 1; framed != all.end() && place < mostInALine * mostInALine; ++place) {
        const auto [row, column] = std::div(place, mostInALine);
        const Vector step{std::ceil(box.width() + aside) * column, std::ceil(box.height() + aside) * row};
        if (view.encloses(box.moved(step)) && isClear(box.moved(step)))
            return offset + step;
    }
    while (coversItsTwin(offset))
        offset = offset + Vector{aside, aside};
    return offset;
}

std::pair<std::vector<Element>, std::vector<Group>> renewedContents(const Page& page, const Naming& naming)
{
    // A file may use one id for an element and for a group, and then so does the copy.
    std::unordered_map<Id, Id> newIds{{Id{}, Id{}}};
    const auto renew = [&](Id& id) {
        const auto [entry, isNew] = newIds.try_emplace(id);
        if (isNew)
            entry->second = naming ? naming(id) : randomId();
        id = entry->second;
    };

    std::vector<Element> elements;
    elements.reserve(page.elements.size());
    for (const Slot slot : page.backToFront()) {
        Element& element = elements.emplace_back(page.elements[slot]);
        renew(element.id);
        if (!naming && !element.extras->fromText.empty())
            element.extras.edit().fromText.clear();
        if (!element.extras->group.empty())
            renew(element.extras.edit().group);
        editReferences(element, [&](Glue& glue) { renew(glue.element); });
    }
    std::vector<Group> groups;
    for (const Group& original : page.groups.all()) {
        Group& group = groups.emplace_back(original);
        renew(group.id);
        renew(group.parent);
    }
    return {std::move(elements), std::move(groups)};
}

} // namespace nearside
