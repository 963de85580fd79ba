#pragma once

#include "core/document/element.h"
#include "core/figure/resolved.h"
#include "core/figure/stroking.h"

#include <memory>

namespace nearside {

struct TextLayout;

/// A path, filled and then stroked. Either colour may be none.
struct PaintedPath {
    Path path;
    Color fill;
    Color stroke;
    double width = 0;
    Stroking stroking;
};

/// `path` with the style's stroke.
[[nodiscard]] inline PaintedPath strokedAs(const Style& style, Path path, Color fill = {})
{
    return {std::move(path), fill, style.stroke, style.width, Stroking::of(style)};
}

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

/// Unless `wanted` is empty, parts that lie outside it may be left out, so that a large table costs only what is seen
/// of it. Safe to call from several threads.
[[nodiscard]] Figure figureOf(const Element& element, const Resolved& resolved = {}, Detail detail = Detail::WithText,
                              const Rect& wanted = {});

/// A rectangle that surely holds the element's figure. It is quick, because it lays out no text.
[[nodiscard]] Rect reachOf(const Element& element, const Resolved& resolved = {});

/// True for what is drawn as one stroke with two ends, and has no inside.
[[nodiscard]] bool isOpenStroke(const Element& element);
/// True for what may show text that is none of its labels, as a solid does the names of its vertices.
[[nodiscard]] bool hasOwnText(const Element& element);
/// True for what may leave a margin of its box unpainted, as a solid does.
[[nodiscard]] bool hasMargin(const Element& element);

} // namespace nearside
