#pragma once

#include "core/document/element.h"

#include <memory>

namespace nearside {

struct TextLayout;

/// Where a line runs, once its glue and its route are resolved.
struct Course {
    Polyline points; ///< Two or more. For a curve, they follow it closely.
    Path curve;      ///< Empty unless the route is curved.

    bool operator==(const Course&) const = default;
};

/// A path, filled and then stroked with round joins and caps. Either colour may be none.
struct PaintedPath {
    Path path;
    Color fill;
    Color stroke;
    double width = 0;
    Dash dash = Dash::Solid;
};

struct PlacedPicture {
    Shared<Picture> picture;
    Frame frame;
};

struct PlacedText {
    std::shared_ptr<const TextLayout> layout;
    Transform toPage; ///< From the layout's coordinates.
    Rect box;         ///< What the text covers, in the layout's coordinates.
    Color background;
    std::optional<std::size_t> label; ///< Which of the element's labels it shows, if any.
    std::optional<int> vertex;        ///< Which of a solid's vertices it names, if any.
    std::size_t offset = 0;           ///< The byte of the label's text that its spans' offsets count from.

    /// What its background covers, in the layout's coordinates.
    [[nodiscard]] Rect plate() const { return {box.left - 2, box.top, box.right + 2, box.bottom}; }
    /// All that it paints, on the page.
    [[nodiscard]] Rect bounds() const;
};

/// An element as it is drawn and picked, in the page's coordinates: the picture, then the paths, then the texts.
struct Figure {
    std::optional<PlacedPicture> picture;
    std::vector<PaintedPath> paths;
    std::vector<PlacedText> texts;
    double opacity = 1;

    /// All that is painted: thick strokes, arrowheads and labels too.
    [[nodiscard]] Rect bounds() const;
};

enum class Detail { WithText, WithoutText };

/// Only a line needs its `course`. Safe to call from several threads.
[[nodiscard]] Figure figureOf(const Element& element, const Course& course = {}, Detail detail = Detail::WithText);

/// A rectangle that surely holds the element's figure. It is quick, because it lays out no text.
[[nodiscard]] Rect reachOf(const Element& element, const Course& course = {});

} // namespace nearside
