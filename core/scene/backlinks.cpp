#include "core/scene/backlinks.h"

namespace nearside {

void Backlinks::relink(Slot slot, const Id& before, const Id& after)
{
    if (before == after)
        return;
    if (!before.empty())
        pending_[before].removed.push_back(slot);
    if (after.empty())
        return;
    if (std::vector<Slot>& linked = links_[after]; linked.empty() || linked.back() <= slot)
        linked.push_back(slot);
    else
        pending_[after].added.push_back(slot);
}

void Backlinks::settle()
{
    for (auto& [id, pending] : std::exchange(pending_, {})) {
        std::ranges::sort(pending.removed);
        std::ranges::sort(pending.added);
        std::vector<Slot>& linked = links_[id];
        std::vector<Slot> kept;
        std::ranges::set_difference(linked, pending.removed, std::back_inserter(kept));
        linked.clear();
        std::ranges::merge(kept, pending.added, std::back_inserter(linked));
        if (linked.empty())
            links_.erase(id);
    }
}

std::span<const Slot> Backlinks::to(const Id& id) const
{
    const auto found = links_.find(id);
    return found == links_.end() ? std::span<const Slot>() : found->second;
}

} // namespace nearside
