#include "core/formats/table_text.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/utf8.h"
#include "core/formats/delimited_text.h"
#include "core/formats/jsoncanvas/markdown.h"
#include "core/formats/table_guessing.h"

#include <QStringDecoder>

namespace nearside {
namespace {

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

/// Takes the first line from `text`, and splits it at each bar that is not escaped. Nothing if it has none.
std::optional<TextRow> takeMarkdownRow(std::string_view& text)
{
    const std::string_view whole = text.substr(0, text.find_first_of("\r\n"));
    text = trimmed(text.substr(whole.size()));
    const std::string_view line = trimmed(whole);
    TextRow row(1);
    for (std::size_t at = 0; at < line.size() && row.size() <= limits::tableColumns + 2; ++at) {
        if (line[at] == '|')
            row.emplace_back();
        else
            row.back() += line.substr(at).starts_with("\\|") ? line[++at] : line[at];
    }
    if (row.size() == 1)
        return std::nullopt;
    if (row.back().empty())
        row.pop_back();
    if (line.starts_with('|'))
        row.erase(row.begin());
    for (std::string& cell : row)
        cell = std::string(trimmed(cell));
    return row;
}

bool isMarkdownRule(const std::string& cell)
{
    return cell.find('-') != std::string::npos && cell.find_first_not_of(":-") == std::string::npos;
}

Label labelOfMarkdownCell(const std::string& text)
{
    if (text.find_first_of("*_`~[<&\\") == std::string::npos)
        return Label::plain(text);
    // After a word, "- 5" is no list and "# of rows" no heading.
    constexpr std::string_view lead = "x ";
    Notes ignored;
    Label label = jsoncanvas::labelFromMarkdown(std::string(lead) + text, Style{}.fontSize, ignored);
    if (label.empty() || !label.runs.front().text.starts_with(lead))
        return Label::plain(text);
    label.runs.front().text.erase(0, lead.size());
    std::erase_if(label.runs, [](const TextRun& run) { return run.text.empty(); });
    return label;
}

/// The rows are split here, since md4c drops the cells that a row has beyond the header's.
std::optional<TableBody> markdownTable(std::string_view text)
{
    text = trimmed(text);
    const std::optional<TextRow> header = takeMarkdownRow(text);
    const std::optional<TextRow> rules = header ? takeMarkdownRow(text) : std::nullopt;
    if (!rules || rules->empty() || !std::ranges::all_of(*rules, isMarkdownRule))
        return std::nullopt;
    // Markdown needs a header, so a table that has none is given a blank one.
    const bool hasHeader = !std::ranges::all_of(*header, &std::string::empty) || text.empty();
    std::vector<TextRow> rows(hasHeader ? 1 : 0, *header);
    CellCounter counter;
    if (hasHeader)
        counter.addRow(header->size());
    while (!text.empty()) {
        std::optional<TextRow> row = takeMarkdownRow(text);
        if (!row)
            return std::nullopt;
        counter.addRow(row->size());
        rows.push_back(std::move(*row));
    }
    std::vector<Shared<CellStyle>> styles;
    for (const std::string& rule : *rules)
        if (Shared<CellStyle>& style = styles.emplace_back(); rule.ends_with(':'))
            style.edit().align = rule.starts_with(':') ? Align::Center : Align::Right;
    TableBody table = tableOfRows(rows, [&](const std::string& cell, std::size_t column) {
        return TableCell{labelOfMarkdownCell(cell), column < styles.size() ? styles[column] : Shared<CellStyle>{}};
    });
    table.header = hasHeader;
    return table;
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
    std::vector<TextRow> rows(cells.rowCount());
    for (std::size_t row = 0; row < rows.size(); ++row)
        for (std::size_t column = cells.first.column; column <= cells.last.column; ++column)
            rows[row].push_back(table.cell({cells.first.row + row, column}).label.text());
    return tabSeparated(rows);
}

} // namespace nearside
