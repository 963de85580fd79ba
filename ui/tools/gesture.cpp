#include "ui/tools/gesture.h"

namespace nearside {

Movers::Movers(const Scene& scene, Selection dragged) : scene_(&scene), dragged_(std::move(dragged))
{
    constexpr std::size_t mostWatched = 2000;
    std::vector<Slot> pending = dragged_;
    while (!pending.empty() && restingValues_.size() < mostWatched) {
        const std::vector<Slot> followers = scene.dependentsOf(scene[pending.back()].id);
        pending.pop_back();
        for (const Slot follower : followers)
            if (!includes(dragged_, follower) && restingValues_.emplace(follower, scene.resolved(follower)).second)
                pending.push_back(follower);
    }
}

bool Movers::operator()(Slot slot) const
{
    const auto resting = restingValues_.find(slot);
    return includes(dragged_, slot) || (resting != restingValues_.end() && resting->second != scene_->resolved(slot));
}

} // namespace nearside
