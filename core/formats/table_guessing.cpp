#include "core/formats/table_guessing.h"

#include "core/base/limits.h"

#include <QRegularExpression>

#include <map>

namespace nearside {
namespace {

/// The first rows that are not blank, as one separator splits them.
struct RowSample {
    RowSample(std::string_view text, char separator)
    {
        constexpr std::size_t enough = 200;
        std::map<std::size_t, std::size_t> rowsByLength;
        for (DelimitedReader reader(text, separator, Quoting::AsSaved); !reader.atEnd() && rows.size() < enough;) {
            TextRow row = reader.nextRow(limits::tableColumns);
            if (filledCellsIn(row) == 0)
                continue;
            splitRows += filledCellsIn(row) > 1 ? 1 : 0;
            if (row.size() > 1 && ++rowsByLength[row.size()] > evenRows) {
                columns = row.size();
                evenRows = rowsByLength[columns];
            }
            rows.push_back(std::move(row));
        }
    }

    [[nodiscard]] double evenness() const
    {
        return rows.empty() ? 0 : static_cast<double>(evenRows) / static_cast<double>(rows.size());
    }

    std::vector<TextRow> rows;
    std::size_t columns = 0;   ///< The commonest length of a row that is split.
    std::size_t evenRows = 0;  ///< How many have that length.
    std::size_t splitRows = 0; ///< How many have text in several cells.
};

/// Such as `-1,200.50`, `12 %` or `€3`.
bool looksLikeAmount(const std::string& cell)
{
    static const QRegularExpression amount(
        "^[-+−(]?[$€£¥₽]? ?[-−]?[.,]?\\d[\\d.,' \u00a0\u202f]*([eE][-+]?\\d+)?[%$€£¥₽]?\\)?$");
    constexpr std::size_t longest = 40;
    if (cell.empty() || cell.size() > longest || cell.find_first_of("0123456789") == std::string::npos)
        return false;
    return cell.find_first_not_of("0123456789.") == std::string::npos ||
           amount.match(QString::fromStdString(cell)).hasMatch();
}

/// As a word processor copies a list: a bullet or a number, a tab, and the item.
bool isListItem(const TextRow& row)
{
    static const QRegularExpression marker("^([•◦▪‣·*o–-]|[\\x{f000}-\\x{f0ff}]|\\(?(\\d{1,3}|[a-zA-Z]|[ivx]+)[.)])$");
    const auto first = std::ranges::find_if_not(row, &std::string::empty);
    return filledCellsIn(row) == 2 && marker.match(QString::fromStdString(*first)).hasMatch();
}

/// True if a separator stands within brackets, as in code.
bool splitsBrackets(const TextRow& row)
{
    return std::ranges::any_of(row, [](const std::string& cell) {
        const auto count = [&](std::string_view set) {
            return std::ranges::count_if(cell, [&](char letter) { return set.find(letter) != std::string_view::npos; });
        };
        return count("([{") != count(")]}");
    });
}

/// True if the row may be a sentence or a number whose only commas are in numbers, as in "It costs 1,200".
bool splitsOnlyNumbers(const TextRow& row)
{
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    for (std::size_t i = 1; i < row.size(); ++i) {
        const auto digits = std::ranges::find_if_not(row[i], isDigit) - row[i].begin();
        if (row[i - 1].empty() || !isDigit(row[i - 1].back()) || digits == 0 || (row.size() > 2 && digits != 3))
            return false;
    }
    return true;
}

/// People write a space after a comma, and programs don't.
bool isSpacedLikeProse(std::string_view text, char separator)
{
    constexpr std::size_t enough = 20'000;
    int balance = 0;
    bool isQuoted = false;
    for (std::size_t at = 0; at + 1 < std::min(text.size(), enough); ++at) {
        isQuoted = isQuoted != (text[at] == '"');
        if (text[at] == separator && !isQuoted && text[at + 1] != '\n' && text[at + 1] != '\r')
            balance += text[at + 1] == ' ' ? 1 : -1;
    }
    return balance >= 0;
}

} // namespace

std::size_t filledCellsIn(const TextRow& row)
{
    return row.size() - std::ranges::count_if(row, &std::string::empty);
}

char likeliestSeparator(std::string_view text)
{
    char best = '\t';
    double bestScore = 0;
    for (const char separator : {'\t', ';', ','}) {
        // Cells seldom hold a tab or a semicolon, and often a comma, so a later one must do clearly better.
        const RowSample sample(text, separator);
        if (const double score = sample.splitRows > 0 ? sample.evenness() : 0; score > bestScore * 1.25) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

bool readsAsTable(std::string_view text, char separator)
{
    const RowSample sample(text, separator);
    const std::vector<TextRow>& rows = sample.rows;
    if (2 * sample.splitRows <= rows.size())
        return false;
    if (separator == '\t')
        return !std::ranges::all_of(rows, isListItem);
    const auto mostRows = [&](auto test) { return 2 * std::ranges::count_if(rows, test) >= std::ssize(rows); };
    if (sample.splitRows < 2 || mostRows(splitsBrackets) ||
        (separator == ',' && std::ranges::all_of(rows, splitsOnlyNumbers)))
        return false;
    if (!isSpacedLikeProse(text, separator))
        return sample.evenness() >= 0.5 || startsWithHeader(rows);
    return rows.size() >= 3 && sample.evenRows == rows.size() && sample.columns >= 3 && startsWithHeader(rows) &&
           std::ranges::count(numericColumns(std::span(rows).subspan(1)), true) > 0;
}

bool startsWithHeader(std::span<const TextRow> rows)
{
    if (rows.size() < 2 || rows.front().empty())
        return false;
    const TextRow& first = rows.front();
    const bool isFull = first.size() >= rows[1].size() && filledCellsIn(first) > 0 &&
                        std::none_of(first.begin() + 1, first.end(), std::mem_fn(&std::string::empty));
    return isFull && std::ranges::none_of(first, looksLikeAmount);
}

std::vector<bool> numericColumns(std::span<const TextRow> rows)
{
    std::vector<bool> hasNumbers;
    std::vector<bool> hasWords;
    for (const TextRow& row : rows) {
        hasNumbers.resize(std::max(hasNumbers.size(), row.size()));
        hasWords.resize(hasNumbers.size());
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (!hasWords[column] && !row[column].empty()) {
                hasNumbers[column] = looksLikeAmount(row[column]);
                hasWords[column] = !hasNumbers[column];
            }
        }
    }
    return hasNumbers;
}

} // namespace nearside
