#pragma once

#include "core/document/table.h"
#include "core/geometry/rect.h"

#include <functional>

namespace nearside {

/// Finds slots by area. It keeps rectangles in single precision, rounded outwards, so it may find a few too many.
class SpatialIndex {
public:
    SpatialIndex();
    /// Indexes `areaOf(slot)` for each slot below `limit`, far faster than `update` would. It is called on every core.
    SpatialIndex(Slot limit, const std::function<Rect(Slot)>& areaOf);
    SpatialIndex(SpatialIndex&& other) noexcept;
    SpatialIndex& operator=(SpatialIndex&& other) noexcept;
    ~SpatialIndex();

    /// Gives each of those slots its new area. An empty one takes it out. Returns their areas before and after,
    /// but for empty ones.
    std::vector<Rect> update(std::span<const Slot> changed, const std::function<Rect(Slot)>& areaOf);
    [[nodiscard]] Rect areaOf(Slot slot) const;
    [[nodiscard]] Rect bounds() const;

    /// In no fixed order.
    [[nodiscard]] std::vector<Slot> meeting(const Rect& area) const;
    /// The same, or nothing as soon as it is clear that there are more than `most`.
    [[nodiscard]] std::optional<std::vector<Slot>> meetingAtMost(const Rect& area, std::size_t most) const;
    /// Those that meet any of the areas, rising, each once. It stays quick when the areas all lie on one crowded spot.
    [[nodiscard]] std::vector<Slot> meetingAny(std::span<const Rect> areas) const;

private:
    struct Tree;
    std::unique_ptr<Tree> tree_;
};

} // namespace nearside
