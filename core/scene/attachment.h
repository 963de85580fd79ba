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
    /// A free end, or one whose point is known already. If that is on a line, `line` is the way that this runs there.
    explicit Attachment(Point point, Vector line = {}) : point_(point), line_(line) {}
    /// An end at that spot of `target`. All that is given must outlive this.
    Attachment(const Glue& glue, const Element& target, const Resolved& resolved = asStored,
               const MeasuredOutline* measured = nullptr);

    /// Tells it where its shape's caption or title is.
    void setTitle(const Rect& title) { title_ = title; }
    /// Makes a floating end stop short of that, and an elbow turn only beyond it.
    void avoidCaption() { beside_ = title_; }
    [[nodiscard]] bool avoidsCaption() const { return !beside_.empty() && beside_ == title_; }
    /// Settles what each end of a line leaves to the other: the side of a row, and whether a caption lies between them.
    static void pair(Attachment& start, Attachment& end, std::span<const Point> waypoints);

    [[nodiscard]] bool floats() const { return floats_; }
    /// The fixed point, or the centre of the outline.
    [[nodiscard]] Point aim() const { return point_; }
    /// The bounds of the shape that holds it, if any.
    [[nodiscard]] const Rect& box() const { return box_; }
    [[nodiscard]] bool sharesShapeWith(const Attachment& other) const { return shape_ && shape_ == other.shape_; }
    /// The way out of the table for an end on a row, and zero for any other.
    [[nodiscard]] Vector outOfRow() const { return row_ ? row_->vector().unit() : Vector{}; }
    [[nodiscard]] const Rect& title() const { return title_; }

    /// Where the end lies if the line heads straight for `other`, and is then moved aside by `shift`.
    [[nodiscard]] Point facing(Point other, Vector shift = {}) const;
    /// The first point of `ray` that lies on the outline.
    [[nodiscard]] std::optional<Point> firstCrossing(const Line& ray) const;
    /// Where the end lies if the line comes from `before` and meets the box at `onBox`.
    [[nodiscard]] Point arriving(Point before, Point onBox) const;
    [[nodiscard]] Terminal terminal() const;

private:
    [[nodiscard]] bool fillsItsBox() const;
    [[nodiscard]] const std::vector<Track>& outline() const;
    /// Moves an end on a row to the side that faces that way.
    void takeSide(Vector way);
    static void takeSidesOfRows(Attachment& start, Attachment& end);
    /// Where `approach` ends, or else where it first meets the caption.
    [[nodiscard]] Point stopOf(const Line& approach) const;

    Point point_;
    Vector line_;
    Rect box_;
    Rect title_;
    Rect beside_;             ///< As in `Terminal`.
    std::optional<Line> row_; ///< From the row's far side to the end.
    const Element* shape_ = nullptr;
    const Resolved* resolved_ = nullptr;
    const MeasuredOutline* measured_ = nullptr;
    bool floats_ = false;
    mutable std::vector<Track> outline_; ///< Empty until it is needed, and if it was given.
};

/// The way that a line runs at `station`, for an elbow to meet it squarely. Zero at its ends, where any way will do.
[[nodiscard]] Vector directionToMeet(const Station& station);

/// The other way round: the glue that holds an end at `point`, on the outline of a line, a path, a shape or a picture.
[[nodiscard]] Glue glueOnOutline(const Element& target, Point point, const Resolved& resolved = asStored);

/// A fraction of `length`, with the fewest decimals that still give the same place.
[[nodiscard]] double shortFraction(double fraction, double length);

} // namespace nearside
