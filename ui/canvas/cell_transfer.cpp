#include "ui/canvas/cell_transfer.h"

#include "core/base/limits.h"
#include "core/edit/table_edits.h"
#include "core/edit/table_presets.h"
#include "core/formats/table_text.h"
#include "ui/canvas/copied_data.h"
#include "ui/canvas/copied_text.h"
#include "ui/tools/kinds/table.h"
#include "ui/tools/parts.h"

#include <QCoreApplication>
#include <QMimeData>

namespace nearside {
namespace {

struct Transfer {
    Q_DECLARE_TR_FUNCTIONS(Transfer)
};

/// Lines that are no table go one to a row, as in a spreadsheet.
TableBody cellsToFillWith(const QMimeData& data)
{
    const std::string text = data.text().toStdString();
    // A formula goes into one cell, though it may have several lines.
    if (Label label = labelIn(data); isLabelWithDollars(data) || (label.isFormula() && !holdsCells(data))) {
        TableBody cell = tableFromCopiedCells("x");
        cell.setLabelOfPart(0, std::move(label));
        return cell;
    }
    const bool hasTabs = text.find('\t') != std::string::npos;
    std::optional<TableBody> table = holdsCells(data) || hasTabs ? std::nullopt : tableOfPastedText(text);
    return table ? std::move(*table) : copiedCellsIn(data);
}

/// Rows that are pasted on a class or an entity go in below the selected one, or into it if it is blank. Lines mean
/// what they would if they were typed.
void addPastedRows(TableBody& table, std::size_t row, const TableBody& source)
{
    const bool areLines = source.columns.size() == 1;
    const std::size_t reused = row > 0 && isBlank(*table.rows[row]) ? 1 : 0;
    const std::size_t count = areLines ? 1 : source.rows.size();
    if (count > reused)
        insertLine(table, &CellIndex::row, row + 1, count - reused);
    const CellIndex first{row + 1 - reused, 0};
    if (!areLines)
        return putCells(table, first, source);
    Label typed;
    source.forEachPart([&](const Label& line, std::size_t) { typed.append("\n").append(line); });
    table.setLabelOfPart(table.partOf(first), std::move(typed));
    takeTypedCell(table, first);
}

} // namespace

void clearSelectedCells(Editor& editor, const QString& name)
{
    // A class or an entity keeps no blank row.
    if (editor.selected()->as<TableBody>()->preset != TablePreset::Plain && deleteSelectedParts(editor))
        return;
    editor.commit(name,
                  editSelectedTable(editor, [&](TableBody& table) { clearCells(table, *selectedCellsIn(editor)); }));
}

bool holdsCells(const QMimeData& data)
{
    // The first of these is from LibreOffice Calc.
    const auto isOfSpreadsheet = [](const QString& format) {
        return format.startsWith("application/x-openoffice-sylk") || format == "application/x-gnumeric";
    };
    return data.hasFormat(cellsMimeType) || std::ranges::any_of(data.formats(), isOfSpreadsheet) ||
           data.html().contains("<google-sheets-html-origin");
}

TableBody copiedCellsIn(const QMimeData& data)
{
    if (data.hasFormat(exactCellsMimeType))
        return tableFromExactCells(data.data(exactCellsMimeType).toStdString());
    // In the plain text from LibreOffice Calc, a line break within a cell is only a space.
    for (const QString& format : {QString(cellsMimeType), QString("application/x-libreoffice-tsvc")})
        if (data.hasFormat(format))
            return withFormulas(tableFromCopiedCells(data.data(format).toStdString()));
    return withFormulas(tableFromCopiedCells(data.text().toStdString()));
}

bool fillSelectedCells(Editor& editor, const QMimeData& data)
{
    std::optional<CellRange> cells = selectedCellsIn(editor);
    if (!cells || data.hasUrls() || (data.text().isEmpty() && !holdsCells(data)))
        return false;
    const TableBody source = cellsToFillWith(data);
    const TableBody& present = *editor.selected()->as<TableBody>();
    const bool addsRows = present.preset != TablePreset::Plain && source.partCount() > 1 &&
                          (cells->first.column == 0 || cells->first.row == 0);
    if (addsRows)
        cells->first.column = 0;
    const CellIndex last{cells->first.row + source.rows.size() - 1, cells->first.column + source.columns.size() - 1};
    const CellRange filled = source.partCount() == 1 ? *cells : CellRange{cells->first, last};
    const std::size_t columns = std::max(present.columns.size(), last.column + 1);
    if (present.preset != TablePreset::Plain && columns > present.columns.size()) {
        emit editor.refused(Transfer::tr("A class or an entity has no room for that many columns."));
        return true;
    }
    if (columns > limits::tableColumns || columns * std::max(present.rows.size(), last.row + 1) > limits::parts) {
        emit editor.refused(Transfer::tr("A table can have at most %L1 columns and %L2 cells.")
                                .arg(limits::tableColumns)
                                .arg(limits::parts));
        return true;
    }
    const auto fill = [&](TableBody& table) {
        if (addsRows)
            return addPastedRows(table, filled.first.row, source);
        if (source.partCount() > 1)
            return putCells(table, filled.first, source);
        const bool isOneCell = filled == table.spanOf(filled.first);
        forEachCellIn(isOneCell ? CellRange{filled.first, filled.first} : filled,
                      [&](CellIndex at) { table.setLabelOfPart(table.partOf(at), source.cell({}).label); });
        table.normalise();
        if (isOneCell)
            takeTypedCell(table, filled.first);
    };
    editor.commit(Transfer::tr("Paste"), editSelectedTable(editor, fill));
    if (const TableBody& table = *editor.selected()->as<TableBody>();
        !addsRows && filled.last.row < table.rows.size() && filled.last.column < table.columns.size())
        editor.selectParts(partsOf(table, filled));
    return true;
}

} // namespace nearside
