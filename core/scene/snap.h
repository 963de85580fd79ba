#pragma once

#include "core/geometry/segment.h"
#include "core/scene/scene.h"

#include <functional>

namespace nearside {

/// In order of priority.
enum class SnapKind { Endpoint, Port, Shape, Centre, Intersection, Midpoint, OnLine, OnAid, Grid, None };

/// In order of priority. Those down to `Parallel` pass through the origin of what is being drawn.
enum class AidKind { Held, Level, Plumb, Tangent, Perpendicular, Parallel, Guide, Extension, Aligned, Grid };

/// A line or a circle that is not in the drawing, and helps to place a point.
struct Aid {
    AidKind kind = AidKind::Held;
    Locus locus;
    Point from;                 ///< What it comes from. It is shown from there, and lengths along it count from there.
    std::optional<Line> source; ///< The line that it is parallel or perpendicular to.
};

struct Snap {
    Point point;
    SnapKind kind = SnapKind::None;
    std::optional<Glue> glue;    ///< What would keep a line's end at this place.
    std::optional<Segment> edge; ///< What it lies on, unless that is at an end or a crossing.
    std::vector<Aid> aids;       ///< Those at work: two at most.
};

struct SnapOptions {
    double radius = 0;
    bool grid = false;
    /// For a connector: anywhere on a shape will do, and the end floats. A plain line takes only the outline.
    bool intoShapes = false;
    std::function<bool(Slot)> ignores = [](Slot) { return false; };
    /// Where a line to the point starts. Such a line may then be level, plumb, parallel, perpendicular or tangent.
    std::optional<Point> origin;
    /// What the point must lie on, however far off the pointer is.
    std::optional<Locus> held;
    /// Where to look for centres, for ends to line up with, and for lines to extend or be parallel to.
    Rect surroundings;
    /// False keeps a tool from filling in the surroundings.
    bool seeksAids = true;
    /// Lines that give aids although the scene does not show them so, each from its end that stays.
    std::vector<Segment> anchors;
    /// Further ways that a line from the origin may take.
    std::vector<Vector> directions;
    /// Rounds a length that nothing else decides.
    std::function<double(double)> rounded = std::identity();
};

/// The best place near `point`. A place that the drawing has, such as an end, comes first. Next is one where an aid
/// meets a line or another aid, and last is anywhere along one of those.
[[nodiscard]] Snap snapPoint(const Scene& scene, Point point, const SnapOptions& options);

} // namespace nearside
