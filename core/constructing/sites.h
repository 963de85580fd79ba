#pragma once

#include "core/constructing/pointed.h"
#include "core/scene/snap.h"

// Where a click puts a point, and the definition that keeps it there.
namespace nearside {

struct Site {
    Operand point;
    SnapKind kind = SnapKind::None; ///< A foot is `OnLine`, like any other place on a stroke.
    std::vector<Aid> aids;          ///< On the page: the lines that it lies on, and that are not drawn there.

    /// True unless it is a place that a click on the stroke itself might as well have hit.
    [[nodiscard]] bool standsOut() const { return kind < SnapKind::Midpoint; }
};

/// In a foot's recipe, this stands for the point that the perpendicular comes from, which may not be made yet.
inline const Glue previousPoint;

/// The best of: a named point; a corner or an end; a centre; a crossing; a midpoint, or the foot of the perpendicular
/// from `previous`; any place on a stroke; or one in line with a segment that `previous` is on. Nothing on a blank part
/// of the page.
[[nodiscard]] std::optional<Site> siteAt(const Pointed& pointed, std::optional<Point> previous = {});

/// The fraction for `Point(path, fraction)` that is near to `point`, and has no more digits than `reach` calls for.
/// On a graph, a whole x within that reach attracts it.
[[nodiscard]] double roundFractionOn(const plane::Value& path, Point point, double reach);

/// The coordinates of `point` in the axes, each whole if that is within reach, and otherwise with few decimals.
[[nodiscard]] Point roundCoordinatesIn(const plane::Axes& axes, Point point, double reach);

} // namespace nearside
