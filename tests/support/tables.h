#pragma once

#include "core/figure/parts.h"

#include <QStringList>

namespace nearside::testing {

/// A table from texts such as "a|b / c|d". Its rows are called r0, r1 and so on.
inline Element makeTable(Id id, const QString& texts, Point corner = {}, TablePreset preset = TablePreset::Plain)
{
    TableBody body{.frame = {corner.x, corner.y}, .preset = preset};
    for (const QString& line : texts.split(" / ")) {
        TableRow row{"r" + std::to_string(body.rows.size())};
        for (const QString& text : line.split('|'))
            row.cells.push_back({Label::plain(text.toStdString())});
        if (preset == TablePreset::Entity && body.rows.empty())
            row.cells.front().columnSpan = 3;
        body.rows.emplace_back(std::move(row));
    }
    body.columns.resize(preset == TablePreset::Entity ? 3 : 1);
    body.normalise();
    Element table{std::move(id), Shared(std::move(body))};
    fitToParts(table);
    return table;
}

/// The reverse of that. A merged cell has its rows and columns after it, as in "a(1x2)".
inline QString textsOf(const TableBody& table)
{
    QStringList rows;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        QStringList cells;
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            const TableCell& cell = table.cell({row, column});
            cells << QString::fromStdString(cell.label.text());
            if (cell.rowSpan > 1 || cell.columnSpan > 1)
                cells.back() += QString("(%1x%2)").arg(cell.rowSpan).arg(cell.columnSpan);
        }
        rows << cells.join('|');
    }
    return rows.join(" / ");
}

inline QString textsOf(const Element& table)
{
    return textsOf(*table.as<TableBody>());
}

/// On the page.
inline Rect boxOfCell(const Element& table, CellIndex at)
{
    return table.frame()->toPage()(boxOfPart(table, table.as<TableBody>()->partOf(at)));
}

} // namespace nearside::testing
