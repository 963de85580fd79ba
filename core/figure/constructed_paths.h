#pragma once

#include "core/figure/figure.h"

// The paths of a construction, on the page.
namespace nearside {

/// A construction that exists at the moment, whether it is hidden or not.
struct Existing {
    const Element& element;
    const ConstructionBody& body;
    const Style& style;
    const Constructed& constructed;

    /// Nothing for any other element.
    [[nodiscard]] static std::optional<Existing> of(const Element& element, const Resolved& resolved);

    [[nodiscard]] plane::Sort sort() const { return constructed.value.sort; }
    /// In the plane's coordinates.
    template <class Data>
    [[nodiscard]] const Data* as() const
    {
        return constructed.value.as<Data>();
    }
};

/// True for a construction that exists and is not hidden.
[[nodiscard]] bool isShownConstruction(const Element& element, const Resolved& resolved);

/// From the plane's coordinates.
[[nodiscard]] Line onPage(const Line& line);
[[nodiscard]] Arc onPage(const Arc& arc);

/// The line that it is drawn along. That of a point has no length, and a text or a measure has none.
[[nodiscard]] Path centreLineOf(const Existing& construction);

/// What its hatching covers. Empty for a sort that cannot have any.
[[nodiscard]] Path insideOf(const Existing& construction);

/// All that it paints but for text, hatching and a grid. Unless `wanted` is empty, a graph is drawn only there, and the
/// smaller that is, the more finely.
[[nodiscard]] std::vector<PaintedPath> paintedPathsOf(const Existing& construction, const Rect& wanted = {});

/// That of a free point is a little larger, to show that it can be dragged.
[[nodiscard]] double dotRadiusOf(const ConstructionBody& point, const Style& style);

} // namespace nearside
