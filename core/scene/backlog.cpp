#include "core/scene/backlog.h"

#include "core/base/parallel.h"

namespace nearside {

void Backlog::add(std::span<const Slot> more)
{
    // A slot that is already waiting is taken out, and queued again with the new ones.
    if (std::ranges::any_of(more, [this](Slot slot) { return contains(slot); })) {
        for (const Slot slot : more)
            if (contains(slot))
                listed_[slot] = false;
        std::erase_if(waiting_, [this](Slot slot) { return !listed_[slot]; });
    }
    for (const Slot slot : more) {
        if (contains(slot))
            continue;
        listed_.resize(std::max<std::size_t>(listed_.size(), slot + 1));
        listed_[slot] = true;
        waiting_.push_back(slot);
    }
}

std::vector<Slot> Backlog::workOff(Allowance& allowance, const std::function<std::size_t(Slot)>& job)
{
    constexpr std::size_t batch = 64;
    std::vector<std::uint8_t> reached(waiting_.size());
    forEachInParallel(waiting_.size(), batch, [&](std::size_t fromBack) {
        if (const std::size_t index = waiting_.size() - 1 - fromBack; allowance.remains()) {
            allowance.spend(job(waiting_[index]));
            reached[index] = 1;
        }
    });
    std::vector<Slot> done;
    for (std::size_t index = 0; const Slot slot : std::exchange(waiting_, {})) {
        listed_[slot] = reached[index++] == 0;
        (listed_[slot] ? waiting_ : done).push_back(slot);
    }
    return done;
}

} // namespace nearside
