#pragma once

#include "core/figure/figure.h"

// Which hatching stands for which colour.
namespace nearside {

/// Black marks that cover an area evenly.
struct HatchPattern {
    enum class Marks : std::uint8_t { Lines, CrossedLines, Dashes, Dots };

    Marks marks = Marks::Lines;
    double degrees = 0; ///< Anticlockwise from level.
    double spacing = 1;
    double width = 1;

    /// The hue gives the marks, and a darker shade has them closer. No other colour has a say, so a colour has one
    /// pattern on every page.
    [[nodiscard]] static HatchPattern of(Color color);

    [[nodiscard]] HatchPattern scaled(double factor) const
    {
        return {marks, degrees, spacing * factor, width * factor};
    }
    /// The share of the area that is black.
    [[nodiscard]] double density() const;
    /// The marks on `area`, but for those in `gaps`. A vast or intricate area has them larger. Unless `wanted` is
    /// empty, those that miss it may be left out.
    [[nodiscard]] PaintedPath over(std::span<const Polyline> area, std::span<const Polyline> gaps,
                                   const Rect& wanted) const;

    bool operator==(const HatchPattern&) const = default;
};

} // namespace nearside
