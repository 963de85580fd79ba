#pragma once

#include "core/geometry/segment.h"

namespace nearside {

/// Finds segments by area. It is quick when neighbours in the list lie near each other, as those of a contour do.
class SegmentTree {
public:
    explicit SegmentTree(std::vector<Segment> segments);

    [[nodiscard]] std::size_t size() const { return segments_.size(); }
    const Segment& operator[](std::size_t index) const { return segments_[index]; }

    /// True if `test(index)` is true for a segment whose bounds meet `area`. They are tried in order.
    bool any(const Rect& area, const auto& test) const { return anyBelow(1, area, test); }
    /// Calls `visit(index)` for each of those segments.
    void forEach(const Rect& area, const auto& visit) const
    {
        any(area, [&](std::size_t index) {
            visit(index);
            return false;
        });
    }

private:
    bool anyBelow(std::size_t node, const Rect& area, const auto& test) const
    {
        if (!bounds_[node].intersects(area))
            return false;
        const std::size_t firstLeaf = bounds_.size() / 2;
        return node >= firstLeaf ? test(node - firstLeaf)
                                 : anyBelow(2 * node, area, test) || anyBelow(2 * node + 1, area, test);
    }

    std::vector<Segment> segments_;
    std::vector<Rect> bounds_; ///< Node n holds 2n and 2n + 1. The root is 1, and the second half are the leaves.
};

} // namespace nearside
