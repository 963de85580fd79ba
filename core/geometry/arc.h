#pragma once

#include "core/geometry/polyline.h"
#include "core/geometry/transform.h"

namespace nearside {

/// An arc of a circle or an ellipse, or a whole one, with no width. Its point at the angle `a` is
/// `centre + xAxis * cos(a) + yAxis * sin(a)`. The axes may be any two vectors, zero included.
struct Arc {
    Point centre;
    Vector xAxis;
    Vector yAxis;
    double start = 0;   ///< Degrees.
    double sweep = 360; ///< Degrees, from -360 to 360. A positive sweep turns from `xAxis` towards `yAxis`.

    [[nodiscard]] static constexpr Arc circle(Point centre, double radius, double start = 0, double sweep = 360)
    {
        return {centre, {radius, 0}, {0, radius}, start, sweep};
    }
    /// The ellipse is turned clockwise by `rotation` degrees.
    [[nodiscard]] static Arc ellipse(Point centre, Vector radii, double rotation = 0, double start = 0,
                                     double sweep = 360);
    /// The arc from one end of `chord` to the other, given as in SVG: radii that are too short grow until they reach.
    /// There is none if the chord or a radius is zero.
    [[nodiscard]] static std::optional<Arc> over(const Line& chord, Vector radii, double rotation, bool large,
                                                 bool clockwise);

    /// True within `radius` of the arc. The reach is round at both ends.
    [[nodiscard]] bool near(Point point, double radius) const { return nearest(point).distance <= radius; }
    /// Where several points are as close, as they are to a circle's centre, it is any one of them.
    [[nodiscard]] Nearest nearest(Point point) const;
    /// The start at 0 and the end at 1. The angle is linear in `t`, between them and beyond.
    [[nodiscard]] Point pointAt(double t) const { return centre + offsetAt(t); }
    /// From the centre to `pointAt(t)`. Far from the origin it has more digits than that point.
    [[nodiscard]] Vector offsetAt(double t) const;

    [[nodiscard]] bool isWhole() const { return std::abs(sweep) >= 360; }
    [[nodiscard]] double length() const;
    [[nodiscard]] Rect bounds() const;
    /// The map that takes the unit circle to this arc's ellipse.
    [[nodiscard]] constexpr Transform fromUnitCircle() const { return {xAxis, yAxis, centre - Point{}}; }

    /// Each `t` at which `other` crosses or touches this arc, in rising order. A stretch that they share counts once.
    [[nodiscard]] std::vector<double> crossings(const Line& other) const;
    [[nodiscard]] std::vector<double> crossings(const Arc& other) const;

    /// A polyline within `tolerance` of the arc, or within 1e-9 of its larger radius if that is more.
    [[nodiscard]] Polyline flattened(double tolerance) const;

    bool operator==(const Arc&) const = default;
};

} // namespace nearside
