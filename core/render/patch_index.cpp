#include "core/render/patch_index.h"

#include <bit>

namespace nearside {

PatchIndex::PatchIndex(std::vector<Patch> patches)
    : patches_(std::move(patches)), bounds_(2 * std::bit_ceil(patches_.size()))
{
    const std::size_t firstLeaf = bounds_.size() / 2;
    for (std::size_t index = 0; index < patches_.size(); ++index)
        bounds_[firstLeaf + index] = patches_[index].bounds();
    for (std::size_t node = firstLeaf - 1; node > 0; --node)
        bounds_[node] = bounds_[2 * node].united(bounds_[2 * node + 1]);
}

std::vector<const Patch*> PatchIndex::near(const Rect& area) const
{
    std::vector<const Patch*> found;
    if (!patches_.empty())
        collect(1, area, found);
    return found;
}

void PatchIndex::collect(std::size_t node, const Rect& area, std::vector<const Patch*>& found) const
{
    if (bounds_[node].empty() || !bounds_[node].intersects(area))
        return;
    if (const std::size_t firstLeaf = bounds_.size() / 2; node >= firstLeaf) {
        found.push_back(&patches_[node - firstLeaf]);
        return;
    }
    collect(2 * node, area, found);
    collect(2 * node + 1, area, found);
}

} // namespace nearside
