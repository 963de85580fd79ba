#pragma once

#include "core/formats/drawio/cell_style.h"
#include "core/geometry/polyline.h"

// draw.io's files hold no routes. These functions find the corners that it would draw.

namespace nearside::drawio {

/// One end of an edge, as draw.io's routers see it.
struct Berth {
    Rect box;                   ///< Of the shape, or just the point for a free end.
    std::optional<Point> fixed; ///< None if it floats.
    std::string_view sides;     ///< Names the compass points that it may leave by. Empty allows all.
    bool junction = false;      ///< Only a dot at the middle of its box, which routes need not avoid.

    [[nodiscard]] Point point() const { return fixed.value_or(box.centre()); }
    /// All that a route may aim at.
    [[nodiscard]] Rect reach() const { return fixed ? Rect::between(*fixed, *fixed) : box; }
};

struct Steering {
    Berth from;
    Berth to;
    std::span<const Point> hints;
};

/// True if the edge's style makes it level and upright.
[[nodiscard]] bool isSquare(const CellStyle& style);

/// The points between the two ends. `loops` says that both ends are on one shape.
[[nodiscard]] Polyline cornersOf(const Steering& edge, const CellStyle& style, bool loops);

/// The corners of an orthogonal edge without hints, which runs straight for `jetty` at each end.
[[nodiscard]] Polyline automaticCorners(const Berth& from, const Berth& to, double jetty);

} // namespace nearside::drawio
