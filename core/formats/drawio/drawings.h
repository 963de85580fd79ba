#pragma once

#include "core/document/element.h"
#include "core/formats/drawio/cell_style.h"

// Outlines of our own making for those of draw.io's shapes that the catalogue lacks. All are in fractions of the box.

namespace nearside::drawio {

using Drawing = std::vector<OutlinePart>;

/// Empty if there is none. `size` is the box before its quarter turns.
[[nodiscard]] Drawing drawingOf(std::string_view shape, const CellStyle& style, Vector size);

/// For the shapes that no key of their style changes.
[[nodiscard]] Drawing fixedDrawingOf(std::string_view shape);

/// Those sides of a box, clockwise from the top, over its fill.
[[nodiscard]] Drawing drawSides(std::array<bool, 4> sides);

[[nodiscard]] constexpr double headSizeOfPerson(Vector size)
{
    return std::min(size.x / 2, size.y / 3);
}

[[nodiscard]] inline OutlinePart filled(Path path)
{
    return {std::move(path)};
}

[[nodiscard]] inline OutlinePart filled(std::string_view data)
{
    return {Path::fromSvg(data)};
}

[[nodiscard]] inline OutlinePart stroked(Path path)
{
    return {std::move(path), Color{}};
}

[[nodiscard]] inline OutlinePart stroked(std::string_view data)
{
    return stroked(Path::fromSvg(data));
}

inline constexpr Rect wholeBox{0, 0, 1, 1};

} // namespace nearside::drawio
