#include "core/geometry/segment_tree.h"

#include <bit>

namespace nearside {

SegmentTree::SegmentTree(std::vector<Segment> segments)
    : segments_(std::move(segments)), bounds_(2 * std::bit_ceil(segments_.size()))
{
    const std::size_t firstLeaf = bounds_.size() / 2;
    for (std::size_t i = 0; i < segments_.size(); ++i)
        bounds_[firstLeaf + i] = segments_[i].bounds();
    for (std::size_t node = firstLeaf - 1; node > 0; --node)
        bounds_[node] = bounds_[2 * node].united(bounds_[2 * node + 1]);
}

} // namespace nearside
