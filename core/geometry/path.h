#pragma once

#include "core/geometry/polyline.h"
#include "core/geometry/transform.h"

namespace nearside {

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
    /// An arc of the ellipse in `rect`, joined by a segment to the figure that is open, if any. Angles are in degrees.
    Path& arc(const Rect& rect, double start, double sweep);
    /// An arc given as in SVG.
    Path& arcTo(Vector radii, double rotation, bool large, bool clockwise, Point to);
    Path& close();
    Path& append(const Path& other);

    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    [[nodiscard]] bool empty() const { return steps_.empty(); }
    [[nodiscard]] Point currentPoint() const { return empty() ? Point{} : steps_.back().to; }

    [[nodiscard]] Path transformed(const Transform& transform) const;
    /// A polyline for each figure, within about a twentieth of a unit of its curves.
    [[nodiscard]] std::vector<Polyline> flattened() const;
    [[nodiscard]] Rect bounds() const;
    /// The bounds of its points and control points, which hold it. Much quicker than `bounds`.
    [[nodiscard]] Rect hull() const;
    [[nodiscard]] bool encloses(Point point) const;
    /// The distance to the outline. Infinite for an empty path.
    [[nodiscard]] double distanceTo(Point point) const;

    bool operator==(const Path&) const = default;

private:
    Path& add(const Step& step);
    void addUnitArc(const Transform& toPage, double start, double sweep);

    std::vector<Step> steps_;
    Point figureStart_;
};

} // namespace nearside
