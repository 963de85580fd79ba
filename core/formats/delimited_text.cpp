#include "core/formats/delimited_text.h"

#include "core/base/utf8.h"

namespace nearside {
namespace {

constexpr std::string_view needsQuotes = "\t\r\n\"";

/// The first quote after the one at `opening` that is not doubled.
std::size_t closingQuote(std::string_view text, std::size_t opening)
{
    std::size_t at = text.find('"', opening + 1);
    while (at != std::string_view::npos && text.substr(at).starts_with("\"\""))
        at = text.find('"', at + 2);
    return at;
}

std::string unquotedCell(std::string_view inside)
{
    std::string cell;
    for (std::size_t at = 0; at < inside.size(); ++at) {
        if (!inside.substr(at).starts_with("\r\n"))
            cell += inside[at] == '\r' ? '\n' : inside[at];
        if (inside[at] == '"')
            ++at;
    }
    return cell;
}

} // namespace

TextRow DelimitedReader::nextRow(std::size_t mostCells)
{
    TextRow row;
    for (bool goesOn = true; goesOn && row.size() <= mostCells;) {
        if (std::string cell = nextCell(); row.size() < mostCells || !cell.empty())
            row.push_back(std::move(cell));
        goesOn = rest_.starts_with(separator_);
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
    }
    return row;
}

std::string DelimitedReader::nextCell()
{
    const std::string ends{separator_, '\r', '\n'};
    const std::size_t first = rest_.find_first_not_of(' ');
    const bool opens = first != std::string_view::npos && rest_[first] == '"';
    if (const std::size_t last = opens ? closingQuote(rest_, first) : std::string_view::npos;
        last != std::string_view::npos) {
        const std::string_view inside = rest_.substr(first + 1, last - first - 1);
        const std::size_t end = std::min(rest_.find_first_not_of(' ', last + 1), rest_.size());
        const bool endsCell = end == rest_.size() || ends.find(rest_[end]) != std::string::npos;
        if (endsCell && (quoting_ == Quoting::AsSaved || inside.find_first_of(needsQuotes) != std::string_view::npos)) {
            rest_.remove_prefix(end);
            return unquotedCell(trimmed(inside));
        }
    }
    const std::string_view cell = rest_.substr(0, rest_.find_first_of(ends));
    rest_.remove_prefix(cell.size());
    return std::string(trimmed(cell));
}

std::string tabSeparated(const std::vector<TextRow>& rows)
{
    std::string text;
    for (const TextRow& row : rows) {
        for (const std::string& cell : row) {
            if (&cell != row.data())
                text += '\t';
            if (cell.find_first_of("\t\r\n") == std::string::npos && !cell.starts_with('"')) {
                text += cell;
                continue;
            }
            text += '"';
            for (const char letter : cell)
                text.append(letter == '"' ? 2 : 1, letter);
            text += '"';
        }
        text += '\n';
    }
    return text;
}

} // namespace nearside
