#pragma once

#include "core/formats/dia/object.h"

namespace nearside::dia {

/// The room that Dia leaves at a line's ends when it draws it, which the saved points do not show.
///
/// An end that is tied to the centre of a shape stops at its outline: Dia's "auto gap". Lines, polylines and Béziers
/// may stop a set length further on, or with a negative length before that.
class Gaps {
public:
    Gaps(const Object& line, int lastHandle, const Shapes& shapes);

    [[nodiscard]] double lengthAt(End end) const { return lengths_[static_cast<int>(end)]; }

    [[nodiscard]] Polyline leftInLine(const Polyline& points) const { return leftInSegments(points, true); }
    /// Dia leaves a polyline's set gap only after an auto gap.
    [[nodiscard]] Polyline leftInPolyline(const Polyline& points) const { return leftInSegments(points, false); }
    /// An arc has only auto gaps, and keeps its bulge over the shorter chord.
    [[nodiscard]] Line leftInChord(const Line& chord) const;
    /// Each end moves along its tangent, and takes its control point with it.
    [[nodiscard]] Path leftInBezier(const Path& curve) const;

private:
    [[nodiscard]] Polyline leftInSegments(const Polyline& points, bool withoutAutoGap) const;
    /// The shape that an end at `point` is tied to the centre of, or null.
    [[nodiscard]] const Element* centredOn(End end, Point point) const;
    [[nodiscard]] Point afterAutoGap(End end, Point point, Point next) const;
    /// How far an end at `point` moves when the line leaves it towards `next`.
    [[nodiscard]] Vector shiftOf(End end, Point point, Point next) const;

    std::array<double, 2> lengths_; ///< By `End`.
    std::array<const Element*, 2> targets_{};
};

} // namespace nearside::dia
