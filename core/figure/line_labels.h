#pragma once

#include "core/figure/label_placement.h"

// Where the labels of a line are. Most are where their `along` and `offset` say. But a connector has three *seats*,
// at its start, its end and its middle, which the scene moves to where there is room.
namespace nearside {

/// `direction` turned to the side on which labels and jumps go: upwards, or to the right of an upright line.
[[nodiscard]] Vector usualSideOf(Vector direction);

/// True for a line that gives way to what lies round it: a connector, but not a plain line of a geometric figure.
[[nodiscard]] bool keepsTidy(const Element& element);

/// The index in `Tidying::seats` of the seat that the label takes. None if it stays where it was put.
[[nodiscard]] std::optional<std::size_t> seatOf(const Label& label, const Element& line);
inline constexpr std::size_t middleSeat = 2;

[[nodiscard]] inline bool isAtAnEnd(const Label& label)
{
    return label.spot == LabelSpot::Start || label.spot == LabelSpot::End;
}

/// How far a seat may be moved: along the line from an end, and aside from the middle.
inline constexpr double mostEndShift = 40;
inline constexpr double mostAside = 34;
/// The space that a label in a seat wants round its text.
inline constexpr double labelClearance = 3;

/// One label on one line, in any seat. It lays out no text. All that is given must outlive this.
class SeatedLabel {
public:
    SeatedLabel(const Label& label, const Style& style, std::span<const Point> points);

    /// The place on the line that the label lies on or beside.
    [[nodiscard]] Station stationAt(LabelSeat seat) const;
    /// The point that its text is aligned to.
    [[nodiscard]] Point anchorAt(LabelSeat seat) const;
    /// About what its text covers.
    [[nodiscard]] Rect boxAt(LabelSeat seat) const { return text_.moved(anchorAt(seat) - Point{}); }
    /// Holds all that it paints, and its clearance, whichever seat it has.
    [[nodiscard]] Rect reach() const;

private:
    [[nodiscard]] double gapAtEnd() const;

    const Label& label_;
    const Style& style_;
    std::span<const Point> points_;
    double length_;
    Rect text_; ///< With the anchor at the origin.
};

/// Where the label is drawn. `label` need not be one of the line's yet.
[[nodiscard]] LabelPlace placeOnLine(const Label& label, const Element& line, const Course& course);
/// The same label, fixed by its `along` and `offset` to where it is drawn.
[[nodiscard]] Label labelAsDrawn(Label label, const Element& line, const Course& course);

/// Makes a label stay where its `along` and `offset` say, if it would otherwise look for a free stretch.
void keepInPlace(Label& label, const Element& line);

} // namespace nearside
