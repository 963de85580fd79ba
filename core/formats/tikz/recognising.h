#pragma once

#include "core/geometry/arc.h"
#include "core/geometry/path.h"

#include <optional>

// Finds again the arcs and the rounded corners that a `Path` holds as Bézier curves.
namespace nearside::tikz {

/// Each of the path's figures by itself.
[[nodiscard]] std::vector<Path> figuresOf(const Path& path);

/// An arc whose `xAxis` is the axis of its ellipse that is nearest to level, and whose `yAxis` is the other one,
/// pointing up the page. So its angles are those of TikZ.
struct FoundArc {
    Arc arc;
    std::size_t curves = 0; ///< How many it takes the place of.

    [[nodiscard]] bool isCircular() const;
    [[nodiscard]] bool isLevel() const;
};

/// The longest arc that `steps` begin with, from the point `from`.
[[nodiscard]] std::optional<FoundArc> arcAlong(Point from, std::span<const Path::Step> steps);

/// What `Path::rounded` takes.
struct Corners {
    Polyline points;
    double radius = 0;
    bool closed = false;
};

/// For one figure of segments, whose corners are all sharp or all rounded alike.
[[nodiscard]] std::optional<Corners> cornersOf(const Path& figure);

} // namespace nearside::tikz
