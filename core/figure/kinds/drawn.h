#pragma once

#include "core/figure/label_placement.h"
#include "core/figure/traits.h"

namespace nearside::kinds {

/// An element of one kind, with all that is needed to draw it.
template <class Body>
struct Drawn {
    const Body& body;
    const Element& element;
    const Style& style;
    const Resolved& resolved;
    Rect wanted; ///< As for `figureOf`.
};

/// The first three are the answers to the functions of these names in figure.h.
struct FigureFacts {
    bool isOpenStroke = false;
    bool hasOwnText = false;
    bool hasMargin = false;
    bool drawsLabels = false; ///< Its own `figureOf` and `reachOf` take its labels in.
};

/// A rectangle that holds a stroke within `centreLine`, with its arrowheads at the ends of `points`.
[[nodiscard]] Rect strokeReach(const Rect& centreLine, std::span<const Point> points, const Style& style);
/// The same for an outline within `local`, which is in the frame's own coordinates.
[[nodiscard]] Rect outlineReach(const Frame& frame, const Rect& local, const Style& style);

/// As fractions of a frame, clockwise from the top.
[[nodiscard]] std::vector<Point> middlesOfSides();

} // namespace nearside::kinds
