#pragma once

#include "core/document/element.h"
#include "core/routing/elbow.h"

namespace nearside {

/// The bounds of an element that is not a line, with no stroke or label.
[[nodiscard]] Rect boxOf(const Element& element);

/// What holds one end of a line: a fixed point, or an outline that the end floats on.
class Anchor {
public:
    /// A free end, or one on a line.
    explicit Anchor(Point point) : point_(point) {}
    /// An end glued to `target`, which is not a line and must outlive this.
    Anchor(const Glue& glue, const Element& target);

    [[nodiscard]] bool floats() const { return floats_; }
    /// The fixed point, or the centre of the outline.
    [[nodiscard]] Point aim() const { return point_; }
    /// The bounds of the shape that holds it, if any.
    [[nodiscard]] const Rect& box() const { return box_; }
    [[nodiscard]] bool sharesShapeWith(const Anchor& other) const { return shape_ && shape_ == other.shape_; }

    /// Where the end lies if the line heads straight for `other`.
    [[nodiscard]] Point facing(Point other) const;
    /// Where the end lies if the line comes from `before` and meets the box at `onBox`.
    [[nodiscard]] Point arriving(Point before, Point onBox) const;
    [[nodiscard]] Terminal terminal() const;

private:
    [[nodiscard]] bool fillsItsBox() const;
    [[nodiscard]] const std::vector<Polyline>& outline() const;
    /// The first point of `ray` that lies on the outline.
    [[nodiscard]] std::optional<Point> firstCrossing(const Line& ray) const;

    Point point_;
    Rect box_;
    const Element* shape_ = nullptr;
    bool floats_ = false;
    mutable std::vector<Polyline> outline_; ///< Empty until it is needed.
};

} // namespace nearside
