#include "core/document/kinds/table.h"

#include "core/document/coordinates.h"
#include "core/document/part_ids.h"

namespace nearside {
namespace {

const TableCell blankCell;

void dropBlankCellsAtEnd(TableRow& row)
{
    while (!row.cells.empty() && row.cells.back() == blankCell)
        row.cells.pop_back();
}

bool isMerged(const TableCell& cell)
{
    return cell.rowSpan != 1 || cell.columnSpan != 1;
}

/// As much of the cell's span as lies in the table and over nothing else. `takenUntil` has, for each column, the first
/// row that no earlier cell covers.
CellRange freeSpanOf(const TableBody& table, CellIndex corner, std::span<const std::size_t> takenUntil)
{
    const TableCell& cell = table.cell(corner);
    const auto isFree = [&](CellIndex at) {
        const TableCell& other = table.cell(at);
        return takenUntil[at.column] <= at.row && other.label.empty() && other.unknown.empty();
    };
    CellRange span{corner, corner};
    const auto isFreeRow = [&](std::size_t row) {
        return std::ranges::all_of(std::views::iota(corner.column, span.last.column + 1),
                                   [&](std::size_t column) { return isFree({row, column}); });
    };
    while (span.columnCount() < cell.columnSpan && span.last.column + 1 < table.columns.size() &&
           isFree({corner.row, span.last.column + 1}))
        ++span.last.column;
    while (span.rowCount() < cell.rowSpan && span.last.row + 1 < table.rows.size() && isFreeRow(span.last.row + 1))
        ++span.last.row;
    return span;
}

void untangleMergedCells(TableBody& table)
{
    std::vector<std::size_t> takenUntil(table.columns.size());
    for (CellIndex at; at.row < table.rows.size(); ++at.row) {
        for (at.column = 0; at.column < table.rows[at.row]->cells.size(); ++at.column) {
            if (takenUntil[at.column] > at.row) {
                if (table.cell(at) != blankCell)
                    table.editCell(at, [](TableCell& covered) { covered = {}; });
            } else if (isMerged(table.cell(at))) {
                const CellRange span = freeSpanOf(table, at, takenUntil);
                std::ranges::fill(std::span(takenUntil).subspan(at.column, span.columnCount()), span.last.row + 1);
                if (table.cell(at).rowSpan != span.rowCount() || table.cell(at).columnSpan != span.columnCount())
                    table.editCell(at, [&](TableCell& cell) {
                        cell.rowSpan = span.rowCount();
                        cell.columnSpan = span.columnCount();
                    });
            }
        }
    }
}

} // namespace

void CellStyle::applyTo(Style& style) const
{
    forEachCellProperty([&](std::string_view, auto own, auto field) {
        if (this->*own)
            style.*field = *(this->*own);
    });
}

CellRange CellRange::between(CellIndex a, CellIndex b)
{
    return {{std::min(a.row, b.row), std::min(a.column, b.column)},
            {std::max(a.row, b.row), std::max(a.column, b.column)}};
}

CellRange CellRange::united(const CellRange& other) const
{
    return {between(first, other.first).first, between(last, other.last).last};
}

bool CellRange::intersects(const CellRange& other) const
{
    return first.row <= other.last.row && other.first.row <= last.row && first.column <= other.last.column &&
           other.first.column <= last.column;
}

const TableCell& TableBody::cell(CellIndex at) const
{
    const std::vector<TableCell>& cells = rows[at.row]->cells;
    return at.column < cells.size() ? cells[at.column] : blankCell;
}

void TableBody::editCell(CellIndex at, const std::function<void(TableCell&)>& edit)
{
    TableRow& row = rows[at.row].edit();
    row.cells.resize(std::max(row.cells.size(), at.column + 1));
    edit(row.cells[at.column]);
    dropBlankCellsAtEnd(row);
}

CellRange TableBody::spanOf(CellIndex corner) const
{
    return {corner, {corner.row + cell(corner).rowSpan - 1, corner.column + cell(corner).columnSpan - 1}};
}

std::vector<CellRange> TableBody::mergedCells() const
{
    std::vector<CellRange> merged;
    for (std::size_t row = 0; row < rows.size(); ++row)
        for (std::size_t column = 0; column < rows[row]->cells.size(); ++column)
            if (isMerged(cell({row, column})))
                merged.push_back(spanOf({row, column}));
    return merged;
}

CellRange TableBody::withMergedCells(CellRange range) const
{
    std::vector<CellRange> merged = mergedCells();
    const auto takesIn = [&](const CellRange& span) {
        const bool meets = span.intersects(range);
        range = meets ? range.united(span) : range;
        return meets;
    };
    while (std::erase_if(merged, takesIn) > 0)
        std::ranges::reverse(merged); // The range may grow upwards as well as downwards.
    return range;
}

bool TableBody::isWithinLimits() const
{
    return fitsInFile(frame) && fitsInFile(Point{} + chosenSize) && columns.size() <= limits::tableColumns &&
           partCount() <= limits::parts &&
           std::ranges::all_of(columns, [](const TableColumn& column) { return fitsInFile(column.width); }) &&
           std::ranges::all_of(rows, [](const Shared<TableRow>& row) { return fitsInFile(row->leastHeight); });
}

void TableBody::normalise()
{
    nearside::normalise(frame);
    frame.flipX = frame.flipY = false;
    header = header && preset == TablePreset::Plain;
    rows.resize(std::max<std::size_t>(rows.size(), 1));
    columns.resize(std::max<std::size_t>(columns.size(), 1));
    for (Shared<TableRow>& row : rows) {
        columns.resize(std::max(columns.size(), row->cells.size()));
        if (!row->cells.empty() && row->cells.back() == blankCell)
            dropBlankCellsAtEnd(row.edit());
    }
    dealPartIds(columns);
    dealPartIds(
        rows.size(), [&](std::size_t row) -> const Id& { return rows[row]->id; },
        [&](std::size_t row, Id id) { rows[row].edit().id = std::move(id); });
    untangleMergedCells(*this);
}

void TableBody::transform(const Transform& by)
{
    setFrame(tidied(frame.transformed(by)));
}

void TableBody::dropUnknownKeys()
{
    for (TableColumn& column : columns)
        column.unknown.clear();
    for (Shared<TableRow>& shared : rows) {
        TableRow& row = shared.edit();
        row.unknown.clear();
        for (TableCell& one : row.cells) {
            one.unknown.clear();
            one.label.dropUnknownKeys();
            if (!one.style->unknown.empty())
                one.style.edit().unknown.clear();
        }
        dropBlankCellsAtEnd(row);
    }
}

void TableBody::setLabelOfPart(std::size_t part, Label label)
{
    editCell(cellOf(part), [&](TableCell& own) { own.label = {std::move(label.runs)}; });
}

void TableBody::setFrame(const Frame& to)
{
    constexpr double noticeable = 1e-6;
    if (std::abs(to.width - frame.width) > noticeable) {
        chosenSize.x = std::max(to.width, 1.0);
        for (TableColumn& column : columns)
            column.width = frame.width > 0 ? tidied(column.width * chosenSize.x / frame.width) : column.width;
    }
    if (std::abs(to.height - frame.height) > noticeable)
        chosenSize.y = to.height;
    frame = {to.x, to.y, to.width, to.height, to.rotation};
}

} // namespace nearside
