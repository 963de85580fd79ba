#include "core/scene/spatial_index.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"

namespace nearside {
namespace {

constexpr std::uint32_t positionMask = (1 << 26) - 1;
static_assert(limits::elements <= positionMask);

} // namespace

SpatialIndex::SpatialIndex(Slot limit, const std::function<Rect(Slot)>& areaOf)
{
    std::vector<PackedTree::Entry> entries(limit);
    forEachInParallel(limit, 4096, [&](std::size_t index) {
        const auto slot = static_cast<Slot>(index);
        entries[slot] = {Box::around(areaOf(slot)), slot};
    });
    std::erase_if(entries, [](const PackedTree::Entry& entry) { return entry.box.empty(); });
    entries.shrink_to_fit();
    plant(std::move(entries));
}

std::vector<Rect> SpatialIndex::update(std::span<const Slot> changed, const std::function<Rect(Slot)>& areaOf)
{
    std::vector<Slot> distinct(changed.begin(), changed.end());
    sortUniquely(distinct);
    std::vector<Rect> areas;
    std::vector<PackedTree::Entry> entries;
    for (const Slot slot : distinct) {
        const Box before = boxAt(slot);
        const Box after = Box::around(areaOf(slot));
        if (!before.empty())
            areas.push_back(before.rect());
        if (after == before)
            continue;
        if (!before.empty()) {
            trees_[places_[slot].tree].erase(places_[slot].position);
            places_[slot] = {};
        }
        if (!after.empty()) {
            areas.push_back(after.rect());
            entries.push_back({after, slot});
        }
    }
    plant(std::move(entries));
    return areas;
}

void SpatialIndex::plant(std::vector<PackedTree::Entry> entries)
{
    for (; !trees_.empty() && trees_.back().size() <= 2 * entries.size(); trees_.pop_back())
        std::ranges::copy_if(trees_.back().entries(), std::back_inserter(entries),
                             [](const PackedTree::Entry& entry) { return !entry.box.empty(); });
    if (entries.empty())
        return;
    const Slot last = std::ranges::max(entries, {}, &PackedTree::Entry::slot).slot;
    places_.resize(std::max<std::size_t>(places_.size(), last + 1));
    const auto tree = static_cast<std::uint32_t>(trees_.size());
    trees_.emplace_back(std::move(entries));
    for (std::uint32_t position = 0; const PackedTree::Entry& entry : trees_.back().entries())
        places_[entry.slot] = {position++ & positionMask, tree & 31, 1};
}

SpatialIndex::Box SpatialIndex::boxAt(Slot slot) const
{
    const Place place = slot < places_.size() ? places_[slot] : Place{};
    return place.used ? trees_[place.tree].entries()[place.position].box : Box{};
}

Rect SpatialIndex::bounds() const
{
    Rect all;
    for (const PackedTree& tree : trees_)
        all = all.united(tree.bounds());
    return all;
}

std::vector<Slot> SpatialIndex::search(const Box& box, std::size_t most) const
{
    std::vector<Slot> found;
    if (box.empty() || trees_.empty())
        return found;
    found.reserve(16);
    for (const PackedTree& tree : trees_)
        tree.search(box, found, most);
    return found;
}

std::vector<Slot> SpatialIndex::meeting(const Rect& area) const
{
    return search(Box::around(area), places_.size());
}

std::optional<std::vector<Slot>> SpatialIndex::meetingAtMost(const Rect& area, std::size_t most) const
{
    std::vector<Slot> found = search(Box::around(area), most);
    return found.size() > most ? std::nullopt : std::optional(std::move(found));
}

std::vector<Slot> SpatialIndex::meetingAny(std::span<const Rect> areas) const
{
    std::vector<Slot> found;
    for (std::size_t i = 0; i < areas.size() && found.size() <= places_.size(); ++i)
        std::ranges::copy(meeting(areas[i]), std::back_inserter(found));
    if (found.size() > places_.size()) {
        // The areas overlap so much that the same slots keep coming up. It is quicker to index the areas, and test each
        // slot once.
        const SpatialIndex sought(static_cast<Slot>(areas.size()), [&](Slot index) { return areas[index]; });
        found.clear();
        for (Slot slot = 0; slot < places_.size(); ++slot)
            if (!sought.search(boxAt(slot), 0).empty())
                found.push_back(slot);
    }
    sortUniquely(found);
    return found;
}

} // namespace nearside
