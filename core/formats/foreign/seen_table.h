#pragma once

#include "core/document/element.h"

// Other editors store the size of every row and column, and ours works them out from the text. These make a table of
// ours that takes up the same room.
namespace nearside {

struct SeenCell {
    Label label;
    /// Its fill and the look of its text. With none, it looks as a cell of ours does at that place.
    std::optional<Style> style;
    std::size_t rowSpan = 1;
    std::size_t columnSpan = 1;
};

struct SeenRow {
    Id id;
    double height = 0;
    bool ruled = false;
    std::vector<SeenCell> cells;
};

/// A table as another editor draws it. It has a row or more.
struct SeenTable {
    Rect box;
    Style style;
    TablePreset preset = TablePreset::Plain;
    bool header = false;
    std::vector<double> widths; ///< Of each column, or 0 where its text is to decide.
    std::vector<SeenRow> rows;

    /// A row of one cell that reaches across all columns.
    void addWideRow(Id id, double height, SeenCell cell);
    /// Makes the style's text look as that of most cells does, so that few need a style of their own.
    void takeCommonTextStyle();
};

struct FittedTable {
    Element element;   ///< With no id.
    bool fits = false; ///< Otherwise its text made it larger than the box.
};

/// Text that needs more room than it had gets less padding, and then letters that are up to a fifth smaller.
/// Throws `Error` if there are more cells than a table may have.
[[nodiscard]] FittedTable tableLike(const SeenTable& seen);

/// The row that `point` lies beside, on the table's left or right edge, and the middle of that side of the row.
struct RowSide {
    Id row;
    Point middle;
    double height = 0;
};
[[nodiscard]] std::optional<RowSide> rowSideAt(const Element& table, Point point);

} // namespace nearside
