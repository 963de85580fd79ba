#include "core/formats/markdown_table.h"

#include "core/base/utf8.h"
#include "core/formats/jsoncanvas/markdown.h"
#include "core/formats/table_of_rows.h"

namespace nearside {
namespace {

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
    if (text.find_first_of("*_`~[<&$\\") == std::string::npos)
        return Label::plain(text);
    // After a word, "- 5" is no list and "# of rows" no heading. Before `$$` it would get a line to itself.
    const std::string_view lead = text.starts_with('$') || text.starts_with("**$") ? "" : "x ";
    Notes ignored;
    Label label = jsoncanvas::labelFromMarkdown(std::string(lead) + text, Style{}.fontSize, ignored);
    if (label.empty() || !label.runs.front().text.starts_with(lead))
        return Label::plain(text);
    label.runs.front().text.erase(0, lead.size());
    std::erase_if(label.runs, [](const TextRun& run) { return run.text.empty(); });
    return label;
}

} // namespace

// The rows are split here, since md4c drops the cells that a row has beyond the header's.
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

} // namespace nearside
