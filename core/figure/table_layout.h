#pragma once

#include "core/document/element.h"

#include <memory>

namespace nearside {

/// Where a table's lines fall, in its frame's own coordinates.
struct TableLayout {
    std::vector<double> columnEdges; ///< From 0 to its width.
    std::vector<double> rowEdges;    ///< From 0 to its height.
    std::vector<CellRange> merged;
    double overhang = 0; ///< No text sticks out of its cell by more.

    [[nodiscard]] Vector size() const { return {columnEdges.back(), rowEdges.back()}; }
    [[nodiscard]] Rect boxOf(const CellRange& cells) const;
    [[nodiscard]] Rect boxOfRow(std::size_t row) const
    {
        return {0, rowEdges[row], columnEdges.back(), rowEdges[row + 1]};
    }
    /// The merged cell that covers `at`, or else just that.
    [[nodiscard]] CellRange wholeCellAt(CellIndex at) const;
    /// The nearest cell, whether or not a merged one covers it.
    [[nodiscard]] CellIndex cellAt(Point point) const;
};

/// Recent layouts are remembered, so asking again is quick. Safe to call from several threads.
[[nodiscard]] std::shared_ptr<const TableLayout> layoutOf(const TableBody& table, const Shared<Style>& style);

/// The same for an element that is a table. Asking again for the same one does not even look at its rows.
[[nodiscard]] std::shared_ptr<const TableLayout> layoutOfTable(const Element& table);

/// The table's style, with what the cell's place in it and the cell itself make of that.
[[nodiscard]] Style styleOfCell(const TableBody& table, const Style& style, CellIndex at);
/// The same without what the cell has for itself.
[[nodiscard]] Style usualStyleOfCell(const TableBody& table, const Style& style, CellIndex at);

/// Between a cell's edges and its text.
[[nodiscard]] Vector paddingOfCells(const TableBody& table, const Style& style, std::size_t row);

/// True if text of that width does not fit in the room that its cell has.
[[nodiscard]] inline bool mustWrap(double width, double room)
{
    return width > room + 1e-6;
}

/// The rows of a class at which a compartment starts, after its title. If none is ruled, its operations are set off
/// from the attributes above them.
[[nodiscard]] std::vector<std::size_t> compartmentStartsOf(const TableBody& table);

} // namespace nearside
