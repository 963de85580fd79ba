#pragma once

#include "core/geometry/polyline.h"
#include "core/geometry/transform.h"

namespace nearside {

struct Arc;

/// How far towards a square corner the control points lie of a curve that rounds it as a circle would.
inline constexpr double quarterCircle = 0.5522847498;

/// Any number of figures made of segments and cubic Bézier curves. Its inside follows the non-zero winding rule.
class Path {
public:
    enum class Verb { Move, Line, Cubic, Close };

    /// `to` is where the step ends, also for `Close`. Only a `Cubic` has control points.
    struct Step {
        Verb verb = Verb::Move;
        Point to;
        Point control1;
        Point control2;
        bool operator==(const Step&) const = default;
    };

    static constexpr double usualTolerance = 0.05;

    [[nodiscard]] static Path through(std::span<const Point> points, bool closed = false);
    /// The same with each corner rounded, by less than `radius` where a side is short.
    [[nodiscard]] static Path rounded(std::span<const Point> points, double radius, bool closed = false);
    /// A smooth curve through every point.
    [[nodiscard]] static Path smooth(std::span<const Point> points, bool closed = false);
    [[nodiscard]] static Path rectangle(const Rect& rect, double radius = 0);
    [[nodiscard]] static Path ellipse(const Rect& rect);

    /// Reads the absolute M, L, C and Z commands of SVG path data. Throws `Error`.
    [[nodiscard]] static Path fromSvg(std::string_view data);
    [[nodiscard]] std::string toSvg() const;

    Path& moveTo(Point to);
    Path& lineTo(Point to);
    Path& quadTo(Point control, Point to);
    Path& cubicTo(Point control1, Point control2, Point to);
    /// Joined by a segment to the figure that is open, if any. Its curves stray by up to 2.8e-4 of the larger radius.
    Path& arc(const Arc& exact);
    /// The same for an arc of the ellipse in `rect`. Angles are in degrees.
    Path& arc(const Rect& rect, double start, double sweep);
    /// An arc given as in SVG.
    Path& arcTo(Vector radii, double rotation, bool large, bool clockwise, Point to);
    Path& close();
    Path& append(const Path& other);

    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    [[nodiscard]] bool empty() const { return steps_.empty(); }
    [[nodiscard]] Point currentPoint() const { return empty() ? Point{} : steps_.back().to; }

    [[nodiscard]] Path transformed(const Transform& transform) const;
    /// A polyline for each figure, within `tolerance` of its curves. Two limits bound the work: a tolerance counts as
    /// at least 1e-6, and a curve whose control points are over 2,000 units apart may stray more in proportion.
    [[nodiscard]] std::vector<Polyline> flattened(double tolerance = usualTolerance) const;
    [[nodiscard]] Rect bounds() const;
    /// The bounds of its points and control points, which hold it. Much quicker than `bounds`.
    [[nodiscard]] Rect hull() const;
    [[nodiscard]] bool encloses(Point point) const;
    /// The distance to the outline. Infinite for an empty path.
    [[nodiscard]] double distanceTo(Point point) const;

    bool operator==(const Path&) const = default;

private:
    Path& add(const Step& step);
    void addCurvesAlong(const Arc& exact);

    std::vector<Step> steps_;
    Point figureStart_;
};

} // namespace nearside
