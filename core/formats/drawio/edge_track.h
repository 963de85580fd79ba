#pragma once

#include "core/document/element.h"
#include "core/formats/drawio/cell_style.h"

namespace nearside::drawio {

/// What one end of an edge is attached to.
struct EndTarget {
    const Element* element = nullptr; ///< Null for a free end.
    const CellStyle* style = nullptr;
    std::span<const Point> track; ///< Where the element runs, if it is a line.
    Point point;                  ///< Of a free end.
    Frame frame;                  ///< Of the cell, which a picture's own frame may not fill, or be turned within.
};

/// An edge as draw.io draws it.
struct Track {
    Polyline points; ///< Its ends, and the corners between, which a curve only follows.
    std::array<std::optional<Glue>, 2> glue;
};

/// `hints` are on the page.
[[nodiscard]] Track trackOf(const CellStyle& edge, const std::array<EndTarget, 2>& ends, std::span<const Point> hints);

/// Glues an end to the row that it lies beside, if that keeps the track's look, and otherwise to its place on the
/// table. `part` is the frame of the row or the cell that it was attached to, or null if that was the whole table.
void glueToTable(Track& track, End end, const Element& table, const Frame* part);

/// The curve that draw.io draws for these corners: from midway along one segment to midway along the next.
[[nodiscard]] Path curveWithin(std::span<const Point> corners);

/// The glue that holds an end at that point of `target`, which is no line.
[[nodiscard]] Glue portAt(const Element& target, Point point);

} // namespace nearside::drawio
