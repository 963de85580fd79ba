#include "ui/canvas/cell_transfer.h"

#include "core/base/limits.h"
#include "core/edit/table_edits.h"
#include "core/formats/table_text.h"
#include "ui/canvas/copied_data.h"
#include "ui/tools/kinds/table.h"

#include <QCoreApplication>
#include <QMimeData>

namespace nearside {
namespace {

struct Transfer {
    Q_DECLARE_TR_FUNCTIONS(Transfer)
};

void editSelectedTable(Editor& editor, const QString& name, const std::function<void(TableBody&)>& edit)
{
    editor.commit(name, editElements(editor.scene(), editor.selection(),
                                     [&](Element& element) { edit(element.edit<TableBody>()); }));
}

/// Lines that are no table go one to a row, as in a spreadsheet.
TableBody cellsToFillWith(const QMimeData& data)
{
    const std::string text = data.text().toStdString();
    const bool hasTabs = text.find('\t') != std::string::npos;
    std::optional<TableBody> table = holdsCells(data) || hasTabs ? std::nullopt : tableFromText(text);
    return table ? std::move(*table) : copiedCellsIn(data);
}

} // namespace

std::optional<CellRange> selectedCellsIn(const Editor& editor)
{
    const std::optional<PartSelection> parts = editor.selectedParts();
    const auto* table = parts ? editor.selected()->as<TableBody>() : nullptr;
    return table ? std::optional(selectedCellsOf(*table, *parts)) : std::nullopt;
}

void clearSelectedCells(Editor& editor, const QString& name)
{
    editSelectedTable(editor, name, [cells = *selectedCellsIn(editor)](TableBody& table) { clearCells(table, cells); });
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
    return tableFromCopiedCells(data.hasFormat(cellsMimeType) ? data.data(cellsMimeType).toStdString()
                                                              : data.text().toStdString());
}

bool fillSelectedCells(Editor& editor, const QMimeData& data)
{
    const std::optional<CellRange> cells = selectedCellsIn(editor);
    if (!cells || data.hasUrls() || (data.text().isEmpty() && !holdsCells(data)))
        return false;
    const TableBody source = cellsToFillWith(data);
    const TableBody& present = *editor.selected()->as<TableBody>();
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
    editSelectedTable(editor, Transfer::tr("Paste"), [&](TableBody& table) {
        if (source.partCount() > 1)
            return putCells(table, filled.first, source);
        const bool isOneCell = filled == table.spanOf(filled.first);
        forEachCellIn(isOneCell ? CellRange{filled.first, filled.first} : filled,
                      [&](CellIndex at) { table.setLabelOfPart(table.partOf(at), source.cell({}).label); });
        table.normalise();
    });
    if (const TableBody& table = *editor.selected()->as<TableBody>();
        filled.last.row < table.rows.size() && filled.last.column < table.columns.size())
        editor.selectParts(partsOf(table, filled));
    return true;
}

} // namespace nearside
