#pragma once

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/document/kinds/table.h"
#include "core/formats/delimited_text.h"

// What the readers of spreadsheets' text and of Markdown share.
namespace nearside {

/// Counts the cells as they are read, so that too many are refused before they are all in memory.
class CellCounter {
public:
    void addRow(std::size_t cells)
    {
        ++rows_;
        columns_ = std::max(columns_, cells);
        if (columns_ > limits::tableColumns)
            throw refusal(limits::tableColumns, "columns");
        if (rows_ * columns_ > limits::parts)
            throw refusal(limits::parts, "cells");
    }

private:
    [[nodiscard]] Error refusal(std::size_t limit, const std::string& what) const
    {
        return Error{"row " + std::to_string(rows_) + ": a table can have at most " + std::to_string(limit) + ' ' +
                     what};
    }

    std::size_t rows_ = 0;
    std::size_t columns_ = 1;
};

/// `cellOf(text, column)` makes each cell.
TableBody tableOfRows(const std::vector<TextRow>& rows, const auto& cellOf)
{
    TableBody table;
    for (const TextRow& texts : rows) {
        TableRow row;
        for (const std::string& text : texts)
            row.cells.push_back(cellOf(text, row.cells.size()));
        table.rows.emplace_back(std::move(row));
        table.columns.resize(std::max(table.columns.size(), texts.size()));
    }
    table.normalise();
    return table;
}

} // namespace nearside
