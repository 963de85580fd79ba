#pragma once

#include "core/document/page.h"
#include "core/scene/spatial_index.h"

namespace nearside {

/// Where the things are that connectors keep off: shapes, their titles, and the borders of containers. A *title* is the
/// caption beside a shape, or the name of a container. What is on a hidden layer counts for nothing.
class Obstacles {
public:
    struct Border {
        Slot container = 0;
        std::array<Point, 5> corners; ///< The first again at the end.
    };

    Obstacles() = default;
    explicit Obstacles(const Page& page);
    /// Notes that these elements have changed, and returns what they covered before and cover now.
    std::vector<Rect> follow(const Page& page, std::span<const Slot> changed);

    /// The bounds of the shapes that an elbow goes round, each with its title.
    [[nodiscard]] std::vector<Rect> meeting(const Page& page, const Rect& area) const;
    /// True if `course` runs through a shape. Containers don't count, nor does what holds either of its ends.
    [[nodiscard]] bool block(const Page& page, std::span<const Point> course) const;
    [[nodiscard]] std::vector<Border> bordersMeeting(const Page& page, const Rect& area) const;
    [[nodiscard]] const SpatialIndex& titles() const { return titles_; }

private:
    [[nodiscard]] Rect boxAt(const Page& page, Slot slot) const;

    SpatialIndex titles_;
    SpatialIndex shapes_;
    SpatialIndex containers_;
};

} // namespace nearside
