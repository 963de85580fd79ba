#pragma once

#include "core/solid/segment3.h"

#include <vector>

namespace nearside {

/// Finds which of many boxes in space a segment passes through.
class BoxTree {
public:
    struct Box {
        Point3 low;
        Point3 high;

        /// Of one point or more, with `margin` to spare on every side.
        [[nodiscard]] static Box around(std::span<const Point3> points, double margin);
        [[nodiscard]] bool meets(const Segment3& segment) const;
    };

    explicit BoxTree(std::vector<Box> boxes);

    /// Their indices, in no particular order.
    [[nodiscard]] std::vector<int> boxesOn(const Segment3& segment) const;

private:
    void build(std::size_t node, std::span<int> part);
    void search(std::size_t node, std::span<const int> part, const Segment3& segment, std::vector<int>& found) const;

    std::vector<Box> boxes_;
    std::vector<int> order_;  ///< Each node holds a run of these, and its two children hold a half each.
    std::vector<Box> bounds_; ///< Of each node. The children of node `i` are `2i + 1` and `2i + 2`.
};

} // namespace nearside
