#pragma once

#include "core/document/page.h"
#include "core/geometry/line.h"

#include <functional>

// The lines and dots of a page's grid, for the canvas and for paper.
namespace nearside {

class Surface;

enum class GridWeight { Fine, Medium, Heavy };

/// Visits the parts of the lines that lie in `area`. Where they would be nearer together than `closest`, only some are.
/// A dotted grid has none.
void forEachGridLine(PageGrid grid, const Rect& area, double closest,
                     const std::function<void(const Line&, GridWeight)>& visit);
/// The same for the dots, which only a dotted grid has.
void forEachGridDot(PageGrid grid, const Rect& area, double closest, const std::function<void(Point)>& visit);

/// Draws the part within `view` of the page's printed grid, which fills `area`.
void drawPrintedGrid(Surface& surface, const PageHeader& page, const Rect& area, const Rect& view);

} // namespace nearside
