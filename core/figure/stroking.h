#pragma once

#include "core/document/style.h"
#include "core/geometry/path.h"

namespace nearside {

/// A mitre whose point would lie more than this many half widths from its corner is bevelled, as in SVG. That is a
/// corner sharper than 29°.
inline constexpr double miterLimit = 4;

/// The form of a stroke: its dashes, its ends and its corners.
struct Stroking {
    Dash dash = Dash::Solid;
    DashPattern pattern; ///< Unless it is empty, it takes the place of `dash`.
    LineCap cap = LineCap::Round;
    LineJoin join = LineJoin::Round;

    [[nodiscard]] static Stroking of(const Style& style)
    {
        return {style.dash, style.dashPattern, style.lineCap, style.lineJoin};
    }

    [[nodiscard]] bool isDashed() const { return dash != Dash::Solid || !pattern.empty(); }
    [[nodiscard]] bool isRound() const { return cap == LineCap::Round && join == LineJoin::Round; }
    /// The lengths of dashes and of gaps in turn, without the caps. Empty for a solid line.
    [[nodiscard]] std::vector<double> dashLengths(double width) const;
    /// How strong the stroke looks, from 0 to 1, where its dashes are too fine to tell apart.
    [[nodiscard]] double blurredStrength() const;
    /// How far from its path a stroke of that width may paint.
    [[nodiscard]] double reach(double width) const { return width / 2 * (isRound() ? 1 : miterLimit); }
    /// The bounds of what it paints along `path`.
    [[nodiscard]] Rect bounds(const Path& path, double width) const;

    bool operator==(const Stroking&) const = default;
};

/// How far from its path the style's stroke may paint, where it meets another line too.
[[nodiscard]] inline double strokeReachOf(const Style& style)
{
    return Stroking{.cap = style.lineCap, .join = style.lineJoin}.reach(style.width);
}

/// The length on the page of 1 in a `DashPattern`. A hairline's dashes are no shorter than those of a line 1 wide.
[[nodiscard]] inline double dashUnit(double width)
{
    return std::max(width, 1.0);
}

/// The pattern for lengths on the page as SVG has them, to which `cap` adds.
[[nodiscard]] DashPattern dashPatternFor(std::vector<double> lengths, double width, LineCap cap);

/// A stroke as it leaves a corner.
struct Arm {
    Vector direction; ///< Of length 1, or zero for a stroke that has no length.
    double width = 0;
};

/// The way that a path leaves its first point, and its last.
[[nodiscard]] std::array<Vector, 2> directionsFromEnds(const Path& path);

/// Where the outer edges of two arms meet, from their corner. None if that is past the limit, or they are in line.
[[nodiscard]] std::optional<Vector> miterPoint(const Arm& first, const Arm& second);

/// From the corner to the outer edge of `arm`: the one that faces away from `other`.
[[nodiscard]] Vector outerEdge(const Arm& arm, const Arm& other);

} // namespace nearside
