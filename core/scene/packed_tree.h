#pragma once

#include "core/document/record_set.h"
#include "core/geometry/rect.h"

namespace nearside {

/// An R-tree that is built at once, along a Hilbert curve, and can then only lose entries. It keeps rectangles in
/// single precision.
class PackedTree {
public:
    struct Box {
        float left = std::numeric_limits<float>::infinity();
        float top = std::numeric_limits<float>::infinity();
        float right = -std::numeric_limits<float>::infinity();
        float bottom = -std::numeric_limits<float>::infinity();

        /// Rounded outwards.
        [[nodiscard]] static Box around(const Rect& rect);
        [[nodiscard]] Rect rect() const { return {left, top, right, bottom}; }
        [[nodiscard]] bool empty() const { return left > right; }
        [[nodiscard]] bool meets(const Box& other) const
        {
            // A sum is quicker than `&&` here, since it has no branches for the processor to mispredict.
            return (other.left <= right) + (other.right >= left) + (other.top <= bottom) + (other.bottom >= top) == 4;
        }
        bool operator==(const Box&) const = default;
    };
    struct Entry {
        Box box;
        Slot slot = 0;
    };

    /// There is at least one entry, and none is empty.
    explicit PackedTree(std::vector<Entry> entries);

    /// How many are left.
    [[nodiscard]] std::size_t size() const { return size_; }
    /// Each keeps its position. One that was erased has an empty box.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] Rect bounds() const { return levels_.back().front().rect(); }
    void erase(std::size_t position);

    /// Adds the slots that meet `box` to `found`, but stops soon after that holds more than `most`.
    void search(const Box& box, std::vector<Slot>& found, std::size_t most) const;

private:
    [[nodiscard]] Box boundsBelow(std::size_t level, std::size_t node) const;
    void searchBelow(std::size_t level, std::size_t node, const Box& box, std::vector<Slot>& found,
                     std::size_t most) const;

    std::vector<Entry> entries_;
    /// Each box holds a run of those on the level before, or on the first level a run of entries. The last has one box.
    std::vector<std::vector<Box>> levels_;
    std::size_t size_;
};

} // namespace nearside
