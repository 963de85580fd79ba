#pragma once

#include "core/document/page.h"
#include "core/scene/spatial_index.h"

namespace nearside {

/// The bounds of what the element itself places. Empty for a connector that lies wherever its targets take it.
[[nodiscard]] Rect ownBoundsOf(const Element& element);

/// True if they have the same bounds, layer and group.
[[nodiscard]] bool isPlacedAlike(const Element& a, const Element& b);

[[nodiscard]] bool liesIn(const Rect& place, const Element& container);

/// The smallest container that an element lies in.
struct Enclosure {
    Id id;                ///< Empty if there is none.
    bool carries = false; ///< It is behind the element, and so takes it along when it moves.

    bool operator==(const Enclosure&) const = default;
};

/// Finds the enclosures on one page, which must outlive this.
class Enclosures {
public:
    explicit Enclosures(const Page& page);

    /// `element` is on the page.
    [[nodiscard]] Enclosure of(const Element& element) const;

private:
    struct Container {
        double area = 0;
        double order = 0;
        Slot slot = 0;

        /// Smaller first, and then front first.
        bool operator<(const Container& other) const
        {
            return std::pair(area, other.order) < std::pair(other.area, order);
        }
    };

    const Page& page_;
    std::vector<Container> containers_; ///< Sorted.
    SpatialIndex index_;                ///< Of positions in that list.
};

} // namespace nearside
