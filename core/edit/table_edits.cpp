#include "core/edit/table_edits.h"

#include "core/document/coordinates.h"
#include "core/document/validity.h"
#include "core/figure/table_layout.h"

#include <numeric>

namespace nearside {
namespace {

/// For each row or column of the result, where it was. Nothing for a new one.
using LineOrder = std::vector<std::optional<std::size_t>>;

LineOrder presentOrder(const TableBody& table, TableAxis axis)
{
    LineOrder order(countAlong(table, axis));
    std::iota(order.begin(), order.end(), std::size_t{0});
    return order;
}

void reorderRows(TableBody& table, const LineOrder& order)
{
    std::vector<Shared<TableRow>> rows;
    for (const std::optional<std::size_t> old : order)
        rows.push_back(old ? table.rows[*old] : Shared(TableRow{randomId()}));
    table.rows = std::move(rows);
}

void reorderColumns(TableBody& table, const LineOrder& order)
{
    const TableBody before = table;
    table.columns.clear();
    for (const std::optional<std::size_t> old : order)
        table.columns.push_back(old ? before.columns[*old] : TableColumn{randomId()});
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        std::vector<TableCell>& cells = table.rows[row].edit().cells;
        cells.clear();
        for (const std::optional<std::size_t> old : order)
            cells.push_back(old ? before.cell({row, *old}) : TableCell{});
    }
}

/// Where the lines from `first` to `last` now lie, as far as they are still together. `places` is the inverse of
/// `order`.
std::optional<std::pair<std::size_t, std::size_t>> stretchOf(std::size_t first, std::size_t last,
                                                             const LineOrder& order, const LineOrder& places)
{
    std::size_t start = order.size();
    for (std::size_t old = first; old <= last; ++old)
        start = std::min(start, places[old].value_or(start));
    if (start == order.size())
        return std::nullopt;
    std::size_t end = start;
    for (std::size_t next = start + 1; next < order.size(); ++next) {
        if (order[next] && (*order[next] < first || *order[next] > last))
            break;
        end = order[next] ? next : end;
    }
    return std::pair(start, end);
}

void setSpan(TableCell& cell, const CellRange& span)
{
    cell.rowSpan = span.rowCount();
    cell.columnSpan = span.columnCount();
}

void reorder(TableBody& table, TableAxis axis, const LineOrder& order)
{
    LineOrder places(countAlong(table, axis));
    for (std::size_t index = 0; index < order.size(); ++index)
        if (order[index])
            places[*order[index]] = index;
    double& chosen = axis == &CellIndex::row ? table.chosenSize.y : table.chosenSize.x;
    if (order.size() != places.size())
        chosen = std::round(chosen * static_cast<double>(order.size()) / static_cast<double>(places.size()));

    // Merged cells are lifted out meanwhile, since the corner that holds one may move or go.
    std::vector<std::pair<CellRange, TableCell>> merged;
    for (const CellRange& span : table.mergedCells())
        table.editCell(span.first, [&](TableCell& cell) { merged.emplace_back(span, std::exchange(cell, {})); });
    axis == &CellIndex::row ? reorderRows(table, order) : reorderColumns(table, order);
    for (auto& [span, lifted] : merged) {
        if (const auto stretch = stretchOf(span.first.*axis, span.last.*axis, order, places)) {
            std::tie(span.first.*axis, span.last.*axis) = *stretch;
            setSpan(lifted, span);
            table.editCell(span.first, [&lifted = lifted](TableCell& cell) { cell = std::move(lifted); });
        }
    }
    table.normalise();
}

/// A line over a row divides the table, so it stays behind when that row leaves, over the next.
void leaveRulesBehind(TableBody& table, const CellRange& leaving)
{
    bool wasRuled = false;
    for (Shared<TableRow>& row : std::span(table.rows).subspan(leaving.first.row, leaving.rowCount()))
        if (row->ruled)
            wasRuled = std::exchange(row.edit().ruled, false);
    if (wasRuled && leaving.last.row + 1 < table.rows.size())
        table.rows[leaving.last.row + 1].edit().ruled = true;
}

auto positionIn(LineOrder& order, std::size_t index)
{
    return order.begin() + static_cast<std::ptrdiff_t>(index);
}

} // namespace

std::size_t countAlong(const TableBody& table, TableAxis axis)
{
    return axis == &CellIndex::row ? table.rows.size() : table.columns.size();
}

CellRange wholeLines(const TableBody& table, TableAxis axis, CellRange cells)
{
    const TableAxis across = axis == &CellIndex::row ? &CellIndex::column : &CellIndex::row;
    cells.first.*across = 0;
    cells.last.*across = countAlong(table, across) - 1;
    return cells;
}

std::size_t firstMovableLine(const TableBody& table, TableAxis axis)
{
    return axis == &CellIndex::row && table.hasHeader() ? 1 : 0;
}

void insertLine(TableBody& table, TableAxis axis, std::size_t index, std::size_t count)
{
    LineOrder order = presentOrder(table, axis);
    order.insert(positionIn(order, index), count, std::nullopt);
    reorder(table, axis, order);

    const std::size_t neighbour = index > firstMovableLine(table, axis) ? index - 1 : index + count;
    if (neighbour == order.size())
        return;
    CellRange added;
    added.first.*axis = index;
    added.last.*axis = index + count - 1;
    forEachCellIn(wholeLines(table, axis, added), [&](CellIndex at) {
        CellIndex beside = at;
        beside.*axis = neighbour;
        if (const Shared<CellStyle> style = table.cell(beside).style; style.allocated())
            table.editCell(at, [&](TableCell& cell) { cell.style = style; });
    });
    table.normalise();
}

void removeLines(TableBody& table, TableAxis axis, const CellRange& cells)
{
    if (axis == &CellIndex::row)
        leaveRulesBehind(table, cells);
    LineOrder order = presentOrder(table, axis);
    order.erase(positionIn(order, cells.first.*axis), positionIn(order, cells.last.*axis + 1));
    reorder(table, axis, order);
}

void moveLines(TableBody& table, TableAxis axis, const CellRange& cells, std::size_t index)
{
    if (index == cells.first.*axis)
        return;
    if (axis == &CellIndex::row) {
        leaveRulesBehind(table, cells);
        // A row that moves up to the start of a compartment stays in it.
        if (index < cells.first.row && table.rows[index]->ruled)
            std::swap(table.rows[index].edit().ruled, table.rows[cells.first.row].edit().ruled);
    }
    LineOrder order = presentOrder(table, axis);
    const LineOrder moved(positionIn(order, cells.first.*axis), positionIn(order, cells.last.*axis + 1));
    order.erase(positionIn(order, cells.first.*axis), positionIn(order, cells.last.*axis + 1));
    order.insert(positionIn(order, index), moved.begin(), moved.end());
    reorder(table, axis, order);
}

void mergeCells(TableBody& table, const CellRange& cells)
{
    const CellRange span = table.withMergedCells(cells);
    TableCell merged = table.cell(span.first);
    merged.label = {};
    forEachCellIn(span, [&](CellIndex at) {
        const Label& label = table.cell(at).label;
        if (!label.empty() && !merged.label.empty())
            merged.label.append(at.column == span.first.column ? "\n" : " ");
        merged.label.append(label);
        table.editCell(at, [](TableCell& cell) { cell = {}; });
    });
    setSpan(merged, span);
    table.editCell(span.first, [&](TableCell& cell) { cell = std::move(merged); });
}

void splitCells(TableBody& table, const CellRange& cells)
{
    for (const CellRange& span : table.mergedCells())
        if (span.intersects(cells))
            table.editCell(span.first, [](TableCell& cell) { cell.rowSpan = cell.columnSpan = 1; });
}

void clearCells(TableBody& table, const CellRange& cells)
{
    forEachCellIn(cells, [&](CellIndex at) {
        if (!table.cell(at).label.empty())
            table.setLabelOfPart(table.partOf(at), {});
    });
}

void putCells(TableBody& table, CellIndex corner, const TableBody& source)
{
    const CellRange target{corner, {corner.row + source.rows.size() - 1, corner.column + source.columns.size() - 1}};
    for (const TableAxis axis : {&CellIndex::row, &CellIndex::column}) {
        if (LineOrder order = presentOrder(table, axis); order.size() <= target.last.*axis) {
            order.resize(target.last.*axis + 1);
            reorder(table, axis, order);
        }
    }
    forEachCellIn(target, [&](CellIndex at) {
        table.setLabelOfPart(table.partOf(at), source.cell({at.row - corner.row, at.column - corner.column}).label);
    });
    table.normalise(); // A merged cell gives way to the text that has come under it.
}

void restyleCells(Element& table, const CellRange& cells, const std::function<void(Style&)>& edit)
{
    const Style before = *table.style;
    const auto edited = [&](Style style) {
        edit(style);
        clampToRanges(style);
        return style;
    };
    auto& body = table.edit<TableBody>();
    forEachCellIn(cells, [&](CellIndex at) {
        const Style usual = usualStyleOfCell(body, before, at);
        const Style seen = styleOfCell(body, before, at);
        const Style wanted = edited(seen);
        CellStyle own = *body.cell(at).style;
        forEachCellProperty([&](std::string_view, auto ofCell, auto field) {
            if (wanted.*field != seen.*field)
                own.*ofCell = wanted.*field == usual.*field ? std::nullopt : std::optional(wanted.*field);
        });
        if (own != *body.cell(at).style)
            body.editCell(at, [&](TableCell& cell) { cell.style = own; });
    });
    body.normalise();

    Style after = edited(before);
    forEachCellProperty([&](std::string_view, auto, auto field) { after.*field = before.*field; });
    if (after != before)
        table.style = after;
}

void settleSizes(Element& table, TableAxis axis)
{
    const auto layout = layoutOfTable(table);
    auto& body = table.edit<TableBody>();
    if (axis == &CellIndex::column && std::exchange(body.chosenSize.x, 0) > 0)
        for (std::size_t column = 0; column < body.columns.size(); ++column)
            body.columns[column].width = tidied(layout->boxOf({{0, column}, {0, column}}).width());
    if (axis == &CellIndex::row && std::exchange(body.chosenSize.y, 0) > 0)
        for (std::size_t row = 0; row < body.rows.size(); ++row)
            body.rows[row].edit().leastHeight = tidied(layout->boxOfRow(row).height());
}

void fitCellsToText(TableBody& table)
{
    table.chosenSize = {};
    for (TableColumn& column : table.columns)
        column.width = 0;
    for (Shared<TableRow>& row : table.rows)
        if (row->leastHeight > 0)
            row.edit().leastHeight = 0;
}

} // namespace nearside
