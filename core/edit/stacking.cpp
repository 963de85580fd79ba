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
/// other element changes.
Change stepPastNeighbour(const Scene& scene, const std::vector<Slot>& moving, const Selection& selection, bool forward)
{
    const double sign = forward ? 1 : -1;
    const Element& leader = scene[forward ? moving.front() : moving.back()];
    const auto height = [&](const Element& element) { return element.order * sign; };
    constexpr double none = std::numeric_limits<double>::infinity();
    double passed = none;
    for (const Slot slot : scene.unsortedIn(boxOf(scene, selection)))
        if (!includes(selection, slot) && scene[slot].extras->layer == leader.extras->layer &&
            height(scene[slot]) > height(leader))
            passed = std::min(passed, height(scene[slot]));
    if (passed == none)
        return {scene.page().id};
    double next = passed + 1;
    for (const Slot slot : scene.page().elements.usedSlots())
        if (height(scene[slot]) > passed)
            next = std::min(next, height(scene[slot]));

    std::vector<Slot> behind = moving;
    std::erase_if(behind, [&](Slot slot) { return height(scene[slot]) > passed; });
    const double low = std::min(passed * sign, next * sign);
    const double step = (next - passed) / static_cast<double>(behind.size() + 1);
    return withOrders(scene, behind, [&](std::size_t i) { return low + step * static_cast<double>(i + 1); });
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
