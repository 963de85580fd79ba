#pragma once

#include "core/document/element.h"

// Edits of a table's rows, columns and cells. Here a *line* is a row or a column. A merged cell grows round what is
// inserted within it, and lasts as long as any of it does.
namespace nearside {

/// Picks rows or columns: `&CellIndex::row` or `&CellIndex::column`.
using TableAxis = std::size_t CellIndex::*;

[[nodiscard]] std::size_t countAlong(const TableBody& table, TableAxis axis);
/// The whole rows, or the whole columns, that `cells` lies in.
[[nodiscard]] CellRange wholeLines(const TableBody& table, TableAxis axis, CellRange cells);

/// The first that can be moved, or have another put before it. A header stays on top.
[[nodiscard]] std::size_t firstMovableLine(const TableBody& table, TableAxis axis);

/// Adds blank rows or columns before the one at `index`, styled like their neighbour.
void insertLine(TableBody& table, TableAxis axis, std::size_t index, std::size_t count = 1);
/// Removes the rows or the columns of `cells`, which must not be all.
void removeLines(TableBody& table, TableAxis axis, const CellRange& cells);
/// Moves them so that the first is then at `index`.
void moveLines(TableBody& table, TableAxis axis, const CellRange& cells, std::size_t index);

/// Makes one cell of them, with all their texts.
void mergeCells(TableBody& table, const CellRange& cells);
void splitCells(TableBody& table, const CellRange& cells);
void clearCells(TableBody& table, const CellRange& cells);
/// Puts the texts of `source` in the cells from `corner` on, and adds what rows and columns that needs.
void putCells(TableBody& table, CellIndex corner, const TableBody& source);

/// Lets `edit` change the style that each cell is seen to have. What a cell cannot have goes to the whole table.
void restyleCells(Element& table, const CellRange& cells, const std::function<void(Style&)>& edit);

/// Makes the present size of each row, or each column, its own, so that one can be changed and the others stay.
void settleSizes(Element& table, TableAxis axis);
/// Forgets every size that was chosen.
void fitCellsToText(TableBody& table);

/// Calls `visit(index)` for each cell of the range, row by row.
void forEachCellIn(const CellRange& cells, const auto& visit)
{
    for (std::size_t row = cells.first.row; row <= cells.last.row; ++row)
        for (std::size_t column = cells.first.column; column <= cells.last.column; ++column)
            visit(CellIndex{row, column});
}

} // namespace nearside
