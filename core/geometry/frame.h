#pragma once

#include "core/geometry/transform.h"

namespace nearside {

/// Where a shape sits: a box, mirrored and then turned about its centre.
struct Frame {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    double rotation = 0; ///< Degrees, clockwise.
    bool flipX = false;
    bool flipY = false;

    [[nodiscard]] static constexpr Frame of(const Rect& box) { return {box.left, box.top, box.width(), box.height()}; }

    /// The box before it is turned.
    [[nodiscard]] constexpr Rect box() const { return {x, y, x + width, y + height}; }
    /// The box in the frame's own coordinates, which start at its top left.
    [[nodiscard]] constexpr Rect local() const { return {0, 0, width, height}; }
    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    /// From the frame's own coordinates to the page's.
    [[nodiscard]] Transform toPage() const;
    /// The page's point at a fraction of the box.
    [[nodiscard]] Point at(Point fraction) const { return toPage()(local().at(fraction)); }
    /// The inverse of `at`.
    [[nodiscard]] Point fractionOf(Point point) const;
    [[nodiscard]] Rect bounds() const { return toPage()(local()); }

    /// The frame that best follows `transform`: exactly, unless that would shear it.
    [[nodiscard]] Frame transformed(const Transform& transform) const;

    bool operator==(const Frame&) const = default;
};

/// The same angle, from 0 up to 360.
[[nodiscard]] double normalDegrees(double degrees);

} // namespace nearside
