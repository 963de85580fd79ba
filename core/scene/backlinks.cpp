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
    if (std::vector<Slot>& linked = linksTo(after); linked.empty() || linked.back() <= slot)
        linked.push_back(slot);
    else
        pending_[after].added.push_back(slot);
}

void Backlinks::settle()
{
    for (auto& [id, pending] : std::exchange(pending_, {})) {
        std::ranges::sort(pending.removed);
        std::ranges::sort(pending.added);
        std::vector<Slot>& linked = linksTo(id);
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
    const Links* found = links_.find(id);
    return found ? found->from : std::span<const Slot>();
}

std::vector<Id> Backlinks::namedMoreThan(std::size_t count) const
{
    std::vector<Id> ids;
    for (const Links& links : links_.all())
        if (links.from.size() > count)
            ids.push_back(links.id);
    return ids;
}

std::vector<Slot>& Backlinks::linksTo(const Id& id)
{
    if (const auto slot = links_.slotOf(id))
        return links_.edit(*slot).from;
    std::vector<Slot>& from = links_.edit(links_.put({id})).from;
    from.reserve(4);
    return from;
}

} // namespace nearside
