#include "core/document/page.h"

namespace nearside {

std::size_t Page::layerIndex(const Element& element) const
{
    if (header.layers.size() == 1)
        return 0;
    const auto layer = std::ranges::find(header.layers, element.extras->layer, &Layer::id);
    return layer == header.layers.end() ? 0 : layer - header.layers.begin();
}

bool Page::isBehind(Slot slot, Slot other) const
{
    const Element& a = elements[slot];
    const Element& b = elements[other];
    return std::forward_as_tuple(layerIndex(a), a.order, a.id) < std::forward_as_tuple(layerIndex(b), b.order, b.id);
}

void Page::sortBackToFront(std::vector<Slot>& elementSlots) const
{
    const auto behind = [this](Slot slot, Slot other) { return isBehind(slot, other); };
    // Slots are handed out from back to front, so sorting the numbers usually does it, and touches no element.
    if (!std::ranges::is_sorted(elementSlots))
        std::ranges::sort(elementSlots);
    if (!std::ranges::is_sorted(elementSlots, behind))
        std::ranges::stable_sort(elementSlots, behind);
}

std::vector<Slot> Page::backToFront() const
{
    std::vector<Slot> all;
    all.reserve(elements.size());
    std::ranges::copy(elements.usedSlots(), std::back_inserter(all));
    sortBackToFront(all);
    return all;
}

std::vector<Id> Page::ancestry(const Id& group) const
{
    std::vector<Id> chain;
    for (const Group* record = groups.find(group); record; record = groups.find(record->parent))
        chain.push_back(record->id);
    return chain;
}

} // namespace nearside
