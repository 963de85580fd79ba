#pragma once

#include "core/document/element.h"

#include <span>

namespace nearside {

/// What a shape is drawn from. It fills the box from (0, 0) to (w, h).
struct ShapeSize {
    double w = 0;
    double h = 0;
    double inset = 0;
    double radius = 0;

    [[nodiscard]] Rect box() const { return {0, 0, w, h}; }
    /// A closed outline, with its corners rounded.
    [[nodiscard]] Path polygon(std::initializer_list<Point> corners) const
    {
        return Path::rounded(corners, radius, true);
    }
    [[nodiscard]] Path rectangle() const { return Path::rectangle(box(), radius); }
    /// SVG path data in fractions of the box.
    [[nodiscard]] Path stretched(std::string_view data) const
    {
        return Path::fromSvg(data).transformed(Transform::scaling(w, h));
    }
};

struct ShapeParts {
    Path body;       ///< Filled and stroked.
    Path lines;      ///< Only stroked.
    Path silhouette; ///< What lines end on, where that is not `body`.
    Path dashes;     ///< Always dashed.
};

/// A shape's one adjustable length.
struct InsetRule {
    double usual = 0;
    Vector most{1e9, 1e9}; ///< In widths, and in heights. The usual length takes at most 60% of this.
};

/// Each side of a text box is at a fraction of the shape, plus some number of insets.
struct TextBoxRule {
    Rect fractions{0, 0, 1, 1};
    Rect insets{0, 0, 0, 0};
};

enum class ShapeRole : std::uint8_t {
    Plain,
    FreeText,     ///< It has no outline or fill, whatever its style.
    Captioned,    ///< Its label goes below it.
    Container,    ///< It carries what lies within it.
    Compartments, ///< A line of its text that is just "--" divides it.
};

/// One row of the catalogue.
struct ShapeKind {
    std::string_view name;     ///< In files.
    std::string_view title;    ///< In the palette.
    std::string_view keywords; ///< Other words that a search should find it by.
    Vector size;               ///< Of a new one.
    ShapeParts (*draw)(const ShapeSize& size) = nullptr;
    TextBoxRule textBox;
    InsetRule inset;
    ShapeRole role = ShapeRole::Plain;
    std::string_view section; ///< "Basic", "Flowchart" or "Systems".
};

[[nodiscard]] std::span<const ShapeKind> shapeCatalogue();
/// Null if the catalogue has no such name.
[[nodiscard]] const ShapeKind* findShapeKind(std::string_view name);

/// The catalogue's sections.
[[nodiscard]] std::vector<ShapeKind> basicShapes();
[[nodiscard]] std::vector<ShapeKind> flowchartShapes();
[[nodiscard]] std::vector<ShapeKind> systemShapes();

} // namespace nearside
