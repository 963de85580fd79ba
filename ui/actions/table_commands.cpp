#include "core/edit/table_edits.h"
#include "ui/actions/command.h"
#include "ui/tools/kinds/table.h"

namespace nearside {
namespace {

constexpr TableAxis rows = &CellIndex::row;
constexpr TableAxis columns = &CellIndex::column;

/// Null unless one table is selected, and is not locked.
const TableBody* selectedTable(const WindowParts& parts)
{
    const Element* element = parts.editor.selected();
    return element && !parts.editor.page().isLocked(*element) ? element->as<TableBody>() : nullptr;
}

bool selectsTable(const WindowParts& parts)
{
    return selectedTable(parts) != nullptr;
}

bool selectsPlainTable(const WindowParts& parts)
{
    return selectsTable(parts) && selectedTable(parts)->preset == TablePreset::Plain;
}

/// With none selected, it is the whole table.
CellRange selectedCells(const WindowParts& parts)
{
    const TableBody& table = *selectedTable(parts);
    return selectedCellsOf(table, parts.editor.selectedParts().value_or(PartSelection{0, table.partCount() - 1}));
}

/// Commits the edit, and selects the cells that it returns, if any.
void commitToTable(WindowParts& parts, const QString& name,
                   const std::function<std::optional<CellRange>(TableBody&)>& edit)
{
    Editor& editor = parts.editor;
    std::optional<PartSelection> next;
    editor.commit(name, editSelectedTable(editor, [&](TableBody& table) {
                      if (const std::optional<CellRange> cells = edit(table))
                          next = partsOf(table, *cells);
                  }));
    editor.selectParts(next);
}

/// The columns of a class or an entity are given, and so is its title.
template <TableAxis axis>
bool areLinesFreeFrom(const WindowParts& parts, std::size_t index)
{
    return selectsPlainTable(parts) || (axis == rows && index > 0);
}

template <TableAxis axis, bool after>
std::size_t placeOfNewLine(const WindowParts& parts)
{
    return after ? selectedCells(parts).last.*axis + 1 : selectedCells(parts).first.*axis;
}

template <TableAxis axis, bool after>
bool canInsertLine(const WindowParts& parts)
{
    return selectsTable(parts) && areLinesFreeFrom<axis>(parts, placeOfNewLine<axis, after>(parts));
}

template <TableAxis axis, bool after>
void insertAndType(WindowParts& parts)
{
    CellIndex at;
    at.*axis = placeOfNewLine<axis, after>(parts);
    commitToTable(parts, axis == rows ? Commands::tr("Insert Row") : Commands::tr("Insert Column"),
                  [&](TableBody& table) {
                      insertLine(table, axis, at.*axis);
                      return table.withMergedCells({at, at});
                  });
    if (parts.editor.selectedParts())
        parts.toolbox.enter();
}

template <TableAxis axis>
bool canRemoveLines(const WindowParts& parts)
{
    if (!selectsTable(parts))
        return false;
    const CellRange cells = selectedCells(parts);
    return areLinesFreeFrom<axis>(parts, cells.first.*axis) &&
           cells.last.*axis - cells.first.*axis + 1 < countAlong(*selectedTable(parts), axis);
}

template <TableAxis axis>
void removeSelectedLines(WindowParts& parts)
{
    commitToTable(parts, axis == rows ? Commands::tr("Delete Row") : Commands::tr("Delete Column"),
                  [&](TableBody& table) {
                      removeLines(table, axis, selectedCells(parts));
                      return std::nullopt;
                  });
}

template <TableAxis axis, bool forwards>
bool canMoveLines(const WindowParts& parts)
{
    if (!selectsTable(parts))
        return false;
    const TableBody& table = *selectedTable(parts);
    const CellRange cells = selectedCells(parts);
    const std::size_t least = firstMovableLine(table, axis);
    return areLinesFreeFrom<axis>(parts, cells.first.*axis) && cells.first.*axis >= least + (forwards ? 0 : 1) &&
           cells.last.*axis + (forwards ? 1 : 0) < countAlong(table, axis);
}

template <TableAxis axis, bool forwards>
void moveSelectedLines(WindowParts& parts)
{
    const CellRange from = selectedCells(parts);
    CellRange to = from;
    for (std::size_t* index : {&(to.first.*axis), &(to.last.*axis)})
        *index = forwards ? *index + 1 : *index - 1;
    commitToTable(parts, axis == rows ? Commands::tr("Move Row") : Commands::tr("Move Column"), [&](TableBody& table) {
        moveLines(table, axis, from, to.first.*axis);
        return to;
    });
}

bool canMergeCells(const WindowParts& parts)
{
    if (!selectsPlainTable(parts) || !parts.editor.selectedParts())
        return false;
    const CellRange cells = selectedCells(parts);
    return cells != selectedTable(parts)->spanOf(cells.first) && cells == selectedTable(parts)->withMergedCells(cells);
}

bool canSplitCells(const WindowParts& parts)
{
    return selectsPlainTable(parts) && std::ranges::any_of(selectedTable(parts)->mergedCells(),
                                                           [cells = selectedCells(parts)](const CellRange& span) {
                                                               return span.intersects(cells);
                                                           });
}

void mergeSelectedCells(WindowParts& parts)
{
    commitToTable(parts, Commands::tr("Merge Cells"), [cells = selectedCells(parts)](TableBody& table) {
        mergeCells(table, cells);
        return table.withMergedCells(cells);
    });
}

void splitSelectedCells(WindowParts& parts)
{
    commitToTable(parts, Commands::tr("Split Cells"), [cells = selectedCells(parts)](TableBody& table) {
        splitCells(table, cells);
        return cells;
    });
}

/// Edits the table, and leaves the same cells selected.
template <void (*edit)(TableBody&, const CellRange&)>
Change editAtSelectedCells(const Editor& editor)
{
    return editSelectedTable(editor,
                             [&](TableBody& table) { edit(table, selectedCellsIn(editor).value_or(CellRange{})); });
}

void toggleHeader(TableBody& table, const CellRange& /*cells*/)
{
    table.header = !table.header;
}

void toggleRule(TableBody& table, const CellRange& cells)
{
    table.rows[cells.first.row].edit().ruled = !table.rows[cells.first.row]->ruled;
}

void fitAllCells(TableBody& table, const CellRange& /*cells*/)
{
    fitCellsToText(table);
}

bool canRuleRow(const WindowParts& parts)
{
    return selectsTable(parts) && selectedCells(parts).first.row > (selectedTable(parts)->hasHeader() ? 1 : 0);
}

constexpr auto commandsOfTables = std::to_array<Command>({
    {"row-below", QT_TRANSLATE_NOOP("Commands", "Insert Row &Below"), "Alt+Insert", canInsertLine<rows, true>,
     insertAndType<rows, true>, nullptr, "table add field member"},
    {"row-above", QT_TRANSLATE_NOOP("Commands", "Insert Row &Above"), "", canInsertLine<rows, false>,
     insertAndType<rows, false>, nullptr, "table add"},
    {"column-left", QT_TRANSLATE_NOOP("Commands", "Insert Column &Left"), "", canInsertLine<columns, false>,
     insertAndType<columns, false>, nullptr, "table add"},
    {"column-right", QT_TRANSLATE_NOOP("Commands", "Insert Column &Right"), "", canInsertLine<columns, true>,
     insertAndType<columns, true>, nullptr, "table add"},
    {"delete-row", QT_TRANSLATE_NOOP("Commands", "&Delete Row"), "", canRemoveLines<rows>, removeSelectedLines<rows>,
     nullptr, "table remove"},
    {"delete-column", QT_TRANSLATE_NOOP("Commands", "Delete &Column"), "", canRemoveLines<columns>,
     removeSelectedLines<columns>, nullptr, "table remove"},
    {"row-up", QT_TRANSLATE_NOOP("Commands", "Move Row &Up"), "", canMoveLines<rows, false>,
     moveSelectedLines<rows, false>, nullptr, "table"},
    {"row-down", QT_TRANSLATE_NOOP("Commands", "Move Row Do&wn"), "", canMoveLines<rows, true>,
     moveSelectedLines<rows, true>, nullptr, "table"},
    {"column-back", QT_TRANSLATE_NOOP("Commands", "Move Column L&eft"), "", canMoveLines<columns, false>,
     moveSelectedLines<columns, false>, nullptr, "table"},
    {"column-on", QT_TRANSLATE_NOOP("Commands", "Move Column Ri&ght"), "", canMoveLines<columns, true>,
     moveSelectedLines<columns, true>, nullptr, "table"},
    {"merge-cells", QT_TRANSLATE_NOOP("Commands", "&Merge Cells"), "", canMergeCells, mergeSelectedCells, nullptr,
     "table span"},
    {"split-cells", QT_TRANSLATE_NOOP("Commands", "&Split Cells"), "", canSplitCells, splitSelectedCells, nullptr,
     "table unmerge"},
    {"header-row", QT_TRANSLATE_NOOP("Commands", "&Header Row"), "", selectsPlainTable,
     editAtSelectedCells<toggleHeader>,
     [](const WindowParts& parts) { return selectsPlainTable(parts) && selectedTable(parts)->header; }, "table"},
    {"rule-row", QT_TRANSLATE_NOOP("Commands", "L&ine Above Row"), "", canRuleRow, editAtSelectedCells<toggleRule>,
     [](const WindowParts& parts) {
         return canRuleRow(parts) && selectedTable(parts)->rows[selectedCells(parts).first.row]->ruled;
     },
     "table class compartment divider"},
    {"fit-cells", QT_TRANSLATE_NOOP("Commands", "&Fit Cells to Text"), "", selectsTable,
     editAtSelectedCells<fitAllCells>, nullptr, "table automatic size"},
});

} // namespace

std::span<const Command> tableCommands()
{
    return commandsOfTables;
}

} // namespace nearside
