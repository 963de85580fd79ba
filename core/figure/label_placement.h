#pragma once

#include "core/figure/figure.h"

namespace nearside {

/// The room that a label has. Its text is aligned within `box`, and may spill over.
struct LabelPlace {
    Rect box;         ///< With the padding taken off. On a line it is a single point.
    Transform toPage; ///< From the coordinates of `box`. It turns, but never mirrors or scales.
    Align align = Align::Center;
    VerticalAlign verticalAlign = VerticalAlign::Middle;
    bool wrap = false; ///< At the width of `box`, or at its height for columns.
    TextFlow flow = TextFlow::Across;
    Rect clip;        ///< Unless it is empty, nothing shows outside it.
    Transform toClip; ///< From the coordinates of `box` to those of `clip`.
};

/// `label` need not be one of the element's yet.
[[nodiscard]] LabelPlace placeOf(const Label& label, const Element& element, const Resolved& resolved = {});

/// How text is set in a frame. It starts as the style says, and a kind of shape may overrule that.
struct TextSetting {
    TextSetting(const Style& style, const Rect& textBox)
        : box(textBox), side(style.textPlace), verticalAlign(style.verticalAlign), flow(style.textFlow),
          rotation(style.textRotation), width(style.textWidth)
    {}

    Rect box; ///< In the frame's own coordinates.
    TextPlace side;
    VerticalAlign verticalAlign;
    TextFlow flow;
    double rotation;
    double width;
};

/// Each kind of element places its labels in one of these ways.
[[nodiscard]] LabelPlace placeInFrame(const Label& label, const Style& style, const Frame& frame);
[[nodiscard]] LabelPlace placeInFrame(const Label& label, const Style& style, const Frame& frame,
                                      const TextSetting& setting);
[[nodiscard]] LabelPlace placeAround(Point anchor, const Style& style);
[[nodiscard]] LabelPlace placeAlong(const Label& label, const Style& style, std::span<const Point> points);

/// The same room with its lines running across: for columns, it is turned a quarter clockwise.
[[nodiscard]] LabelPlace placeOfLines(LabelPlace place);

/// The label's lines as one block, with nothing clipped and no character set upright. It is for measuring.
[[nodiscard]] PlacedText placedTextOf(const Label& label, const Style& style, const LabelPlace& place);

/// What is drawn of `block`, which `placedTextOf` gave for that place: none if all is clipped, and two for columns that
/// have upright characters.
[[nodiscard]] std::vector<PlacedText> shownTextsOf(PlacedText block, const LabelPlace& place);

/// A rectangle of the page that surely holds what those texts paint. It lays out no text.
[[nodiscard]] Rect textReachOf(const Label& label, const Style& style, const LabelPlace& place);

/// About what the label covers on the page. It needs no font, so it is quick, and the same on every machine.
[[nodiscard]] Rect likelyBoxOf(const Label& label, const Style& style, const LabelPlace& place);

/// A shape's frame, grown if its text does not fit. Free text that does not wrap shrinks to its text too. A frame
/// that clips its text stays as it is, or it would show what its author cut off.
[[nodiscard]] Frame frameFittingText(const Element& shape);

} // namespace nearside
