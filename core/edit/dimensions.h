#pragma once

#include "core/geometry/segment.h"
#include "core/scene/scene.h"

// Making and placing dimensions. What these return is no good once an element that it names has changed.
namespace nearside {

/// A point to measure from.
struct MeasuredPoint {
    Point point;
    std::optional<Glue> glue;
};

/// A line, an arc or a circle, or one side of a path or a shape.
struct MeasuredSide {
    Slot slot = 0;
    Segment segment;

    bool operator==(const MeasuredSide&) const = default;
};

/// The nearest end, corner, centre or crossing within `reach`. A short side leaves its middle half to be taken itself.
[[nodiscard]] std::optional<MeasuredPoint> pointToMeasure(const Scene& scene, Point near, double reach);
[[nodiscard]] std::optional<MeasuredSide> sideToMeasure(const Scene& scene, Point near, double reach);

/// A dimension that is on no page yet, with the places of all its points.
struct DimensionDraft {
    DimensionBody body;
    DimensionPoints points;
};

// Each of these passes through `place`.

/// It is level above or below the two points, upright beside them, and elsewhere in line with them.
[[nodiscard]] DimensionDraft dimensionBetween(const MeasuredPoint& first, const MeasuredPoint& second, Point place);
/// The length of a straight side, or the radius of an arc.
[[nodiscard]] DimensionDraft dimensionOf(const Scene& scene, const MeasuredSide& side, Point place);
/// The distance between straight sides that are parallel, or else their angle in the sector that `place` is in.
[[nodiscard]] DimensionDraft dimensionBetween(const Scene& scene, const MeasuredSide& first, const MeasuredSide& second,
                                              Point place);
/// Square to a straight side.
[[nodiscard]] DimensionDraft dimensionBetween(const Scene& scene, const MeasuredSide& side, const MeasuredPoint& point,
                                              Point place);

/// The offset within `reach` of the draft's that puts it in line with a parallel dimension nearby, or a row of text
/// away from one. `self` is the draft's own id.
[[nodiscard]] std::optional<double> offsetInLine(const Scene& scene, const DimensionDraft& draft, double reach,
                                                 const Id& self);

/// The dimension with the offset that it has when it is pushed by `by`, while what it measures stays.
[[nodiscard]] DimensionDraft slid(DimensionDraft dimension, Vector by);
[[nodiscard]] DimensionDraft draftOfDimension(const Scene& scene, Slot slot);

} // namespace nearside
