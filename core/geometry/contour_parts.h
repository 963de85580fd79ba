#pragma once

#include "core/geometry/contour.h"

// Taking contours apart and putting them together.
namespace nearside {

/// A place on a contour. It keeps its own point, so that pieces which are cut there share that point to the last bit.
struct ContourPoint {
    double along = 0; ///< The index of a segment, plus the fraction of it. On a closed contour it may go round again.
    Point point;
};

[[nodiscard]] ContourPoint startOf(const Contour& contour);
[[nodiscard]] ContourPoint endOf(const Contour& contour);
/// The place of `point`, which lies on that segment. One that touches an end of it is that end.
[[nodiscard]] ContourPoint placeOn(const Contour& contour, std::size_t segment, Point point);
[[nodiscard]] Point nearestPointOn(const Contour& contour, Point point);

/// The open contour between two places. Nothing unless `to` lies further along than `from`.
[[nodiscard]] std::optional<Contour> partBetween(const Contour& contour, ContourPoint from, ContourPoint to);

/// The same line or circle, from one of its points to another. An arc keeps its sense of turning.
[[nodiscard]] Segment withEnds(const Segment& segment, Point start, Point end);
/// The one segment that does for `first` and then `second`, if they lie on one line or circle.
[[nodiscard]] std::optional<Segment> mergedSegment(const Segment& first, const Segment& second);
/// The same contour with such neighbours merged, and with no segment that has no length, unless that is all there is.
[[nodiscard]] Contour merged(const Contour& contour);
/// The circle that a closed contour goes once round, if it does.
[[nodiscard]] std::optional<Locus> circleOf(const Contour& contour);

/// Where the two cross or touch, and where an end of one lies on the other. Such an end is given exactly.
[[nodiscard]] std::vector<Point> meetingsOf(const Segment& first, const Segment& second);
/// The line or circle that runs at `distance` on the segment's right, as seen on the screen. Nothing if a circle
/// shrinks away.
[[nodiscard]] std::optional<Locus> locusBeside(const Segment& segment, double distance);
/// Of the points where the two cross, the nearest to `point`.
[[nodiscard]] std::optional<Point> crossingNearest(const Locus& first, const Locus& second, Point point);

} // namespace nearside
