#include "core/formats/table_text.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/utf8.h"
#include "core/document/dollars.h"
#include "core/formats/delimited_text.h"
#include "core/formats/markdown_table.h"
#include "core/formats/table_guessing.h"
#include "core/formats/table_of_rows.h"

#include <QStringDecoder>

namespace nearside {
namespace {

void dropEmptyEnd(TextRow& row)
{
    while (!row.empty() && row.back().empty())
        row.pop_back();
}

/// Without empty lines, and without the blank rows and columns round the rest. A blank row within it stays.
std::vector<TextRow> filledRowsOf(DelimitedReader reader)
{
    std::vector<TextRow> rows;
    CellCounter counter;
    std::size_t blankRows = 0;
    std::size_t indent = limits::tableColumns;
    while (!reader.atEnd()) {
        TextRow row = reader.nextRow(limits::tableColumns);
        const bool hasSeparators = row.size() > 1;
        dropEmptyEnd(row);
        if (row.empty()) {
            blankRows += hasSeparators && !rows.empty() ? 1 : 0;
            continue;
        }
        for (; blankRows > 0; --blankRows) {
            counter.addRow(0);
            rows.emplace_back();
        }
        counter.addRow(row.size());
        indent = std::min<std::size_t>(indent, std::ranges::find_if_not(row, &std::string::empty) - row.begin());
        rows.push_back(std::move(row));
    }
    for (TextRow& row : rows)
        row.erase(row.begin(), row.begin() + static_cast<std::ptrdiff_t>(std::min(indent, row.size())));
    return rows;
}

/// Columns of numbers are aligned right, and a first row of words is the header. A title over that spans the table.
TableBody spreadsheetTable(const std::vector<TextRow>& rows)
{
    const bool hasTitle = rows.size() > 2 && rows[1].size() > 1 && filledCellsIn(rows[0]) == 1 && !rows[0][0].empty() &&
                          startsWithHeader(std::span(rows).subspan(1));
    const std::size_t headings = hasTitle ? 2 : startsWithHeader(rows) ? 1 : 0;
    const std::vector<bool> numeric = numericColumns(std::span(rows).subspan(headings));
    const Shared<CellStyle> right = CellStyle{.align = Align::Right};
    TableBody table = tableOfRows(rows, [&](const std::string& text, std::size_t column) {
        const bool isNumber = !text.empty() && column < numeric.size() && numeric[column];
        return TableCell{Label::plain(text), isNumber ? right : Shared<CellStyle>{}};
    });
    table.header = headings > 0;
    if (hasTitle) {
        table.rows[0].edit().cells = {{.label = table.cell({}).label, .columnSpan = table.columns.size()}};
        for (TableCell& heading : table.rows[1].edit().cells)
            heading.style.edit().bold = true;
    }
    return table;
}

/// What is within the backticks, if all the text is a Markdown block of code, as chats give it.
std::string_view withoutFence(std::string_view text)
{
    const std::string_view whole = trimmed(text);
    const std::size_t first = whole.find('\n');
    if (!whole.starts_with("```") || !whole.ends_with("\n```"))
        return text;
    return whole.substr(first + 1, whole.rfind('\n') - first);
}

/// Text with tabs is taken to be copied, unless it is quoted throughout, as only a file is.
Quoting quotingOf(std::string_view text, char separator)
{
    const TextRow first = DelimitedReader(text, separator, Quoting::AsCopied).nextRow(limits::tableColumns);
    const auto isQuoted = [](const std::string& cell) { return cell.starts_with('"') && cell.ends_with('"'); };
    return separator != '\t' || std::ranges::all_of(first, isQuoted) ? Quoting::AsSaved : Quoting::AsCopied;
}

/// Takes off a first line such as `sep=;`, by which a file tells Excel its separator.
std::optional<char> takeStatedSeparator(std::string_view& text)
{
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    if (line.size() != 5 || !line.starts_with("sep=") ||
        std::string_view(",;\t|").find(line[4]) == std::string_view::npos)
        return std::nullopt;
    text.remove_prefix(line.size());
    return line[4];
}

std::string spelledCells(const TableBody& table, const CellRange& cells, std::string (*spell)(const Label&))
{
    std::vector<TextRow> rows(cells.rowCount());
    for (std::size_t row = 0; row < rows.size(); ++row)
        for (std::size_t column = cells.first.column; column <= cells.last.column; ++column)
            rows[row].push_back(spell(table.cell({cells.first.row + row, column}).label));
    return tabSeparated(rows);
}

} // namespace

std::optional<TableBody> tableFromText(std::string_view text)
{
    text = withoutFence(withoutByteOrderMark(text));
    if (std::optional<TableBody> table = markdownTable(text))
        return table;
    const std::optional<char> stated = takeStatedSeparator(text);
    const char separator = stated ? *stated : likeliestSeparator(text);
    if (!stated && !readsAsTable(text, separator))
        return std::nullopt;
    const auto rows = filledRowsOf({text, separator, quotingOf(text, separator)});
    return rows.empty() ? std::nullopt : std::optional(spreadsheetTable(rows));
}

TableBody tableFromCopiedCells(std::string_view text)
{
    std::vector<TextRow> rows;
    CellCounter counter;
    for (DelimitedReader reader(withoutByteOrderMark(text), '\t', Quoting::AsCopied); !reader.atEnd();)
        counter.addRow(rows.emplace_back(reader.nextRow(limits::tableColumns)).size());
    return spreadsheetTable(rows);
}

TableBody tableFromFile(std::string_view bytes)
{
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringDecoder::Flag::Stateless);
    const std::string decoded = QString(decode(QByteArrayView(bytes))).toStdString();
    if (decode.hasError() || decoded.find('\0') != std::string::npos)
        throw Error{"this is not UTF-8 text; save it as “CSV UTF-8”, or copy the cells and paste them"};
    std::string_view text = withoutByteOrderMark(decoded);
    const std::optional<char> stated = takeStatedSeparator(text);
    const auto rows = filledRowsOf({text, stated ? *stated : likeliestSeparator(text), Quoting::AsSaved});
    if (rows.empty())
        throw Error{"there are no cells in it"};
    return spreadsheetTable(rows);
}

std::string textOfCells(const TableBody& table, const CellRange& cells)
{
    return spelledCells(table, cells, [](const Label& label) { return textWithDollars(label); });
}

std::string exactTextOfCells(const TableBody& table, const CellRange& cells)
{
    return spelledCells(table, cells, exactTextOf);
}

TableBody tableFromExactCells(std::string_view text)
{
    TableBody table = tableFromCopiedCells(text);
    for (Shared<TableRow>& row : table.rows)
        for (TableCell& cell : row.edit().cells)
            cell.label = labelOfExactText(cell.label.text());
    return table;
}

} // namespace nearside
