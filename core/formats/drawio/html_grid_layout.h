#pragma once

#include "core/formats/drawio/cell_text.h"
#include "core/formats/drawio/html_grid.h"

namespace nearside::drawio {

/// A label's table, with the place of each line between its cells.
struct PlacedGrid {
    PlacedGrid(const Cell& cell, const Rect& box, Context& context);

    [[nodiscard]] Style styleOf(const HtmlCell& entry) const;

    TableGrid grid;
    Style usual;
    std::vector<Label> labels; ///< For each of the grid's cells.
    std::vector<double> xs;
    std::vector<double> ys;
};

} // namespace nearside::drawio
