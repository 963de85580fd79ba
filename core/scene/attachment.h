#pragma once

#include "core/document/element.h"
#include "core/figure/resolved.h"
#include "core/routing/elbow.h"
#include "core/scene/track.h"

namespace nearside {

/// What every end that is glued to an element needs to know of it. Where there are many, it is worked out only once.
struct MeasuredOutline {
    explicit MeasuredOutline(const Element& element);

    Rect box;
    std::vector<Track> figures;
};

/// What holds one end of a line: a fixed point, or an outline that the end floats on.
class Attachment {
public:
    /// A free end, or one whose point is known already.
    explicit Attachment(Point point) : point_(point) {}
    /// An end at that spot of `target`. All that is given must outlive this.
    Attachment(const Glue& glue, const Element& target, const Resolved& resolved = asStored,
               const MeasuredOutline* measured = nullptr);

    [[nodiscard]] bool floats() const { return floats_; }
    /// The fixed point, or the centre of the outline.
    [[nodiscard]] Point aim() const { return point_; }
    /// The bounds of the shape that holds it, if any.
    [[nodiscard]] const Rect& box() const { return box_; }
    [[nodiscard]] bool sharesShapeWith(const Attachment& other) const { return shape_ && shape_ == other.shape_; }

    /// Where the end lies if the line heads straight for `other`.
    [[nodiscard]] Point facing(Point other) const;
    /// Where the end lies if the line comes from `before` and meets the box at `onBox`.
    [[nodiscard]] Point arriving(Point before, Point onBox) const;
    [[nodiscard]] Terminal terminal() const;

private:
    [[nodiscard]] bool fillsItsBox() const;
    [[nodiscard]] const std::vector<Track>& outline() const;
    /// The first point of `ray` that lies on the outline.
    [[nodiscard]] std::optional<Point> firstCrossing(const Line& ray) const;

    Point point_;
    Rect box_;
    const Element* shape_ = nullptr;
    const Resolved* resolved_ = nullptr;
    const MeasuredOutline* measured_ = nullptr;
    bool floats_ = false;
    mutable std::vector<Track> outline_; ///< Empty until it is needed, and if it was given.
};

/// The other way round: the glue that holds an end at `point`, on the outline of a line, a path, a shape or a picture.
[[nodiscard]] Glue glueOnOutline(const Element& target, Point point, const Resolved& resolved = asStored);

/// A fraction of `length`, with the fewest decimals that still give the same place.
[[nodiscard]] double shortFraction(double fraction, double length);

} // namespace nearside
