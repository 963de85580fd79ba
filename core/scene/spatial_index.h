#pragma once

#include "core/scene/packed_tree.h"

#include <functional>

namespace nearside {

/// Finds slots by area. It keeps rectangles in single precision, rounded outwards, so it may find a few too many.
///
/// What changes leaves its tree for a new one, which takes in the older trees that are not much larger. So there are
/// few trees, and a change costs little even where thousands of areas overlap.
class SpatialIndex {
public:
    SpatialIndex() = default;
    /// Indexes `areaOf(slot)` for each slot below `limit`. It is called on every core.
    SpatialIndex(Slot limit, const std::function<Rect(Slot)>& areaOf);

    /// Gives each of those slots its new area. An empty one takes it out. Returns their areas before and after, but for
    /// empty ones.
    std::vector<Rect> update(std::span<const Slot> changed, const std::function<Rect(Slot)>& areaOf);
    [[nodiscard]] Rect areaOf(Slot slot) const { return boxAt(slot).rect(); }
    [[nodiscard]] Rect bounds() const;

    /// In no fixed order.
    [[nodiscard]] std::vector<Slot> meeting(const Rect& area) const;
    /// The same, or nothing as soon as it is clear that there are more than `most`.
    [[nodiscard]] std::optional<std::vector<Slot>> meetingAtMost(const Rect& area, std::size_t most) const;
    /// Those that meet any of the areas, rising, each once. It stays quick when the areas all lie on one crowded spot.
    [[nodiscard]] std::vector<Slot> meetingAny(std::span<const Rect> areas) const;

private:
    using Box = PackedTree::Box;
    struct Place {
        std::uint32_t position : 26 = 0;
        std::uint32_t tree : 5 = 0;
        std::uint32_t used : 1 = 0;
    };

    [[nodiscard]] Box boxAt(Slot slot) const;
    [[nodiscard]] std::vector<Slot> search(const Box& box, std::size_t most) const;
    void plant(std::vector<PackedTree::Entry> entries);

    std::vector<PackedTree> trees_; ///< Each began less than half as large as the one before.
    std::vector<Place> places_;     ///< By slot, and no longer than it need be.
};

} // namespace nearside
