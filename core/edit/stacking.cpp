#include "core/edit/stacking.h"

#include <functional>

namespace nearside {
namespace {

Change withOrders(const Scene& scene, const std::vector<Slot>& stack, const std::function<double(std::size_t)>& orderAt)
{
    Change change{scene.page().id};
    for (std::size_t i = 0; i < stack.size(); ++i) {
        Element element = scene[stack[i]];
        element.order = orderAt(i);
        change.replace(scene[stack[i]], std::move(element));
    }
    return change;
}

/// Moves `moving` to just past the next element that it overlaps. They take keys in the gap beyond that one, so that no
/// other element changes, unless the gap has worn too narrow.
Change stepPastNeighbour(const Scene& scene, std::vector<Slot> moving, const Selection& selection, bool forward)
{
    const Page& page = scene.page();
    const auto precedes = [&](Slot slot, Slot other) {
        return forward ? page.isBehind(slot, other) : page.isBehind(other, slot);
    };
    if (!forward)
        std::ranges::reverse(moving);
    const Id& layer = scene[moving.front()].extras->layer;
    const auto isInTheWay = [&](Slot slot) { return !includes(selection, slot) && scene[slot].extras->layer == layer; };

    std::vector<Slot> ahead = scene.unsortedIn(boxOf(scene, selection));
    std::erase_if(ahead, [&](Slot slot) { return !isInTheWay(slot) || precedes(slot, moving.front()); });
    if (ahead.empty())
        return {page.id};
    const Slot passed = std::ranges::min(ahead, precedes);
    std::erase_if(moving, [&](Slot slot) { return precedes(passed, slot); });
    std::vector<Slot> beyond;
    std::ranges::copy_if(page.elements.usedSlots(), std::back_inserter(beyond),
                         [&](Slot slot) { return scene[slot].extras->layer == layer && precedes(passed, slot); });

    const double from = scene[passed].order;
    double step = forward ? 1 : -1;
    if (!beyond.empty()) {
        constexpr double narrowest = 1e-6;
        const double gap = scene[std::ranges::min(beyond, precedes)].order - from;
        if (const double share = gap / static_cast<double>(moving.size() + 1); std::abs(share) >= narrowest) {
            step = share;
        } else {
            std::ranges::sort(beyond, precedes);
            moving.insert(moving.end(), beyond.begin(), beyond.end());
        }
    }
    return withOrders(scene, moving, [&](std::size_t i) { return from + step * static_cast<double>(i + 1); });
}

} // namespace

Change restack(const Scene& scene, const Selection& selection, Restack how)
{
    std::vector<Slot> moving = withoutLocked(scene.page(), selection);
    if (moving.empty())
        return {scene.page().id};
    scene.page().sortBackToFront(moving);
    if (how == Restack::Forward || how == Restack::Backward)
        return stepPastNeighbour(scene, moving, selection, how == Restack::Forward);
    double first = scene.frontOrder();
    if (how == Restack::ToBack) {
        for (const Element& element : scene.page().elements.all())
            first = std::min(first, element.order);
        first -= static_cast<double>(moving.size());
    }
    return withOrders(scene, moving, [&](std::size_t i) { return first + static_cast<double>(i); });
}

} // namespace nearside
