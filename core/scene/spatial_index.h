#pragma once

#include "core/document/table.h"
#include "core/geometry/rect.h"

#include <functional>

namespace nearside {

/// Finds slots by area. It keeps rectangles in single precision, rounded outwards, so it may find a few too many.
class SpatialIndex {
public:
    SpatialIndex();
    /// Indexes `areaOf(slot)` for each slot below `limit`, far faster than `set` would. It is called on every core.
    SpatialIndex(Slot limit, const std::function<Rect(Slot)>& areaOf);
    SpatialIndex(SpatialIndex&& other) noexcept;
    SpatialIndex& operator=(SpatialIndex&& other) noexcept;
    ~SpatialIndex();

    /// An empty `area` takes the slot out.
    void set(Slot slot, const Rect& area);
    [[nodiscard]] Rect areaOf(Slot slot) const;
    [[nodiscard]] Rect bounds() const;

    /// In no fixed order.
    [[nodiscard]] std::vector<Slot> meeting(const Rect& area) const;
    /// The same, or nothing as soon as it is clear that there are more than `most`.
    [[nodiscard]] std::optional<std::vector<Slot>> meetingAtMost(const Rect& area, std::size_t most) const;

private:
    struct Tree;
    std::unique_ptr<Tree> tree_;
};

} // namespace nearside
