// How a table answers the keys.
#include "ui/tools/kinds/table.h"

#include "core/edit/table_edits.h"
#include "core/edit/table_presets.h"
#include "core/figure/table_layout.h"

namespace nearside {
namespace {

/// All of the cell that lies at `at`, merged or not.
CellRange wholeCellAt(const TableBody& table, CellIndex at)
{
    return table.withMergedCells({at, at});
}

/// The next cell in reading order that no merged one covers.
std::optional<std::size_t> uncoveredPartAfter(const TableBody& table, std::size_t part, bool forwards)
{
    const std::vector<CellRange> merged = table.mergedCells();
    while (forwards ? ++part < table.partCount() : part-- > 0) {
        const CellIndex at = table.cellOf(part);
        if (std::ranges::none_of(merged,
                                 [&](const CellRange& span) { return span.intersects({at, at}) && span.first != at; }))
            return part;
    }
    return std::nullopt;
}

} // namespace

CellRange selectedCellsOf(const TableBody& table, const PartSelection& parts)
{
    const CellRange between = CellRange::between(table.cellOf(parts.anchor), table.cellOf(parts.cursor));
    // Whole rows and columns are selected as they are, or a title across the table would widen any column to all.
    const bool areLines = between.first != between.last && (between == wholeLines(table, &CellIndex::row, between) ||
                                                            between == wholeLines(table, &CellIndex::column, between));
    return areLines ? between : table.withMergedCells(between);
}

std::optional<CellRange> selectedCellsIn(const Editor& editor)
{
    const std::optional<PartSelection> parts = editor.selectedParts();
    const auto* table = parts ? editor.selected()->as<TableBody>() : nullptr;
    return table ? std::optional(selectedCellsOf(*table, *parts)) : std::nullopt;
}

Change editSelectedTable(const Editor& editor, const std::function<void(TableBody&)>& edit)
{
    return editElements(editor.scene(), editor.selection(), [&](Element& element) { edit(element.edit<TableBody>()); });
}

PartSelection partsOf(const TableBody& table, const CellRange& cells)
{
    return {table.partOf(cells.first), table.partOf(cells.last)};
}

} // namespace nearside

namespace nearside::kinds {

std::vector<Rect> boxesOfParts(const Element& element, const PartSelection& parts, const TableBody& table)
{
    return {layoutOfTable(element)->boxOf(selectedCellsOf(table, parts))};
}

std::size_t partBeside(const TableBody& table, std::size_t part, Vector direction)
{
    const CellRange own = wholeCellAt(table, table.cellOf(part));
    CellIndex at = own.first;
    const TableAxis axis = direction.x == 0 ? &CellIndex::row : &CellIndex::column;
    const bool forwards = direction.x + direction.y > 0;
    if (forwards ? own.last.*axis + 1 == countAlong(table, axis) : own.first.*axis == 0)
        return part;
    at.*axis = forwards ? own.last.*axis + 1 : own.first.*axis - 1;
    return table.partOf(wholeCellAt(table, at).first);
}

/// Whole rows or columns go. Other cells are cleared, and in an entity a row goes once it is blank.
bool deleteParts(TableBody& table, const PartSelection& parts)
{
    CellRange cells = selectedCellsOf(table, parts);
    const bool isPlain = table.preset == TablePreset::Plain;
    const bool areRows = cells == wholeLines(table, &CellIndex::row, cells);
    const bool areColumns = cells == wholeLines(table, &CellIndex::column, cells);
    const bool isOneCell = isPlain && cells == wholeCellAt(table, cells.first);
    if (areRows && areColumns && !isOneCell)
        return false;
    if (isPlain && (areRows || areColumns) && !isOneCell) {
        removeLines(table, areRows ? &CellIndex::row : &CellIndex::column, cells);
        return true;
    }
    clearCells(table, cells);
    cells.first.row = std::max<std::size_t>(cells.first.row, 1); // The title stays.
    if (!isPlain && cells.first.row <= cells.last.row &&
        std::ranges::all_of(std::span(table.rows).subspan(cells.first.row, cells.rowCount()),
                            [](const Shared<TableRow>& row) { return isBlank(*row); }))
        removeLines(table, &CellIndex::row, cells);
    return true;
}

std::size_t partWithText(const TableBody& table, std::size_t part)
{
    return table.partOf(wholeCellAt(table, table.cellOf(part)).first);
}

std::size_t takeTypedPart(TableBody& table, std::size_t part)
{
    const CellIndex at = table.cellOf(part);
    return table.partOf({takeTypedCell(table, at), at.column});
}

std::optional<std::size_t> partToTypeNext(TableBody& table, std::size_t part, TypingStep step, std::size_t runStart)
{
    const CellIndex at = table.cellOf(part);
    const bool isPlain = table.preset == TablePreset::Plain;
    if (step == TypingStep::Previous)
        return uncoveredPartAfter(table, part, false).value_or(part);
    if (!isPlain && table.rows[at.row]->ruled && isBlank(*table.rows[at.row]))
        return part; // It has only just been made the start of a compartment.
    const auto next = step == TypingStep::Next ? uncoveredPartAfter(table, part, true) : std::nullopt;
    if (next && !isPlain && at.row > 0 && table.cellOf(*next).row > at.row && isBlank(*table.rows[at.row])) {
        removeLines(table, &CellIndex::row, {at, at});
        return table.partOf({at.row, 0});
    }
    if (next)
        return next;
    // In a plain table, Enter goes to the column where the Tabs began. In a class, as in any list, it starts a new row.
    const CellIndex below{wholeCellAt(table, at).last.row + 1,
                          isPlain && step == TypingStep::Below ? table.cellOf(runStart).column : 0};
    if (isPlain && step == TypingStep::Below && below.row < table.rows.size())
        return table.partOf(wholeCellAt(table, below).first);
    const std::size_t added = step == TypingStep::Below ? below.row : table.rows.size();
    insertLine(table, &CellIndex::row, added);
    return table.partOf({added, below.column});
}

QString hintForParts(const TableBody& table, bool typing)
{
    if (!typing)
        return ToolContext::tr("Click a cell to select it, or double-click to type. Drag a row's dot to connect it, "
                               "and its grip to move it.");
    switch (table.preset) {
    case TablePreset::Class:
        return ToolContext::tr("Type a member, such as “+ total(): Money”. Enter starts another, and Esc ends.");
    case TablePreset::Entity:
        return ToolContext::tr("Type a field, such as “id int PK”. Enter starts another, and Esc ends.");
    case TablePreset::Plain: break;
    }
    return ToolContext::tr("Tab goes to the next cell and Enter to the next row, adding rows at the end. Esc ends.");
}

} // namespace nearside::kinds
