#include "core/document/page.h"

#include "core/base/limits.h"

#include <unordered_map>

namespace nearside {

void PageHeader::setUpLike(const PageHeader& other)
{
    units = other.units;
    paper = other.paper;
    margins = other.margins;
    blackAndWhite = other.blackAndWhite;
    grid = other.grid;
}
namespace {

/// Among no more layers than this, a plain search is the quickest.
constexpr std::size_t fewLayers = 8;

std::size_t searchLayers(const std::vector<Layer>& layers, const Id& id)
{
    const auto layer = std::ranges::find(layers, id, &Layer::id);
    return layer == layers.end() ? 0 : layer - layers.begin();
}

} // namespace

std::size_t Page::layerIndex(const Element& element) const
{
    const std::vector<Layer>& layers = header.layers;
    if (layers.size() == 1)
        return 0;
    const Id& id = element.extras->layer;
    if (layers.size() <= fewLayers)
        return searchLayers(layers, id);
    // Where each layer was last found, on any page. It is checked before use, so no change to a page need update it.
    thread_local std::unordered_map<Id, std::size_t> lastFound;
    if (lastFound.size() > 4 * limits::layers)
        lastFound.clear();
    std::size_t& index = lastFound[id];
    if (index >= layers.size() || layers[index].id != id)
        index = searchLayers(layers, id);
    return index;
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
    if (std::ranges::is_sorted(elementSlots, behind))
        return;
    std::vector<std::tuple<std::size_t, double, std::string_view, Slot>> keys;
    keys.reserve(elementSlots.size());
    for (const Slot slot : elementSlots)
        keys.emplace_back(layerIndex(elements[slot]), elements[slot].order, elements[slot].id, slot);
    std::ranges::sort(keys);
    std::ranges::copy(keys | std::views::elements<3>, elementSlots.begin());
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
