#include "ui/text_pane/text_lines.h"

namespace nearside {
namespace {

/// Just past the line that starts at `start`, and past any further lines of a label in quotes.
std::size_t endOfLineFrom(std::string_view text, std::size_t start)
{
    constexpr std::size_t longestLabel = 2000;
    const auto endAfter = [&](std::size_t at) { return std::min(text.find('\n', at), text.size() - 1) + 1; };
    for (std::size_t end = endAfter(start);;) {
        const std::string_view rest = text.substr(start, end - start);
        const std::size_t quote = rest.rfind('"');
        const std::size_t closing = text.substr(end, longestLabel).find('"');
        if (std::ranges::count(rest, '"') % 2 == 0 || quote == 0 || closing == std::string_view::npos ||
            std::string_view("[({|").find(rest[quote - 1]) == std::string_view::npos)
            return end;
        start = end + closing + 1;
        end = endAfter(start - 1);
    }
}

} // namespace

TextLines::TextLines(std::string_view text) : text_(text), starts_{0}
{
    while (starts_.back() < text.size())
        starts_.push_back(endOfLineFrom(text, starts_.back()));
    findHeader();
    findBlocks();
}

void TextLines::findHeader()
{
    bool isInFrontMatter = false;
    for (; header_ < size(); ++header_) {
        if (words(header_) == "---")
            isInFrontMatter = !isInFrontMatter;
        else if (!isInFrontMatter && !words(header_).empty() && !isComment(header_))
            return;
    }
}

void TextLines::findBlocks()
{
    std::vector<std::size_t> open;
    for (std::size_t line = 0; line < size(); ++line) {
        closers_.push_back(line);
        openers_.push_back(open.empty() ? std::nullopt : std::optional(open.back()));
        const std::string_view said = words(line);
        if (line <= header_ || isComment(line))
            continue;
        const bool opensNote = startsWith(line, "note") && said.find_first_of(":\"") == std::string_view::npos;
        if (startsWith(line, "subgraph") || said.ends_with('{') || opensNote) {
            open.push_back(line);
        } else if (!open.empty() && (said == "}" || said == "end" || said == "end;" || said == "end note")) {
            closers_[open.back()] = line;
            open.pop_back();
        }
    }
}

std::string_view TextLines::operator[](std::size_t line) const
{
    return text_.substr(starts_[line], starts_[line + 1] - starts_[line]);
}

std::string_view TextLines::words(std::size_t line) const
{
    const std::string_view rest = (*this)[line].substr(indent(line).size());
    return rest.substr(0, rest.find_last_not_of(" \t\r\n") + 1);
}

std::string_view TextLines::indent(std::size_t line) const
{
    return (*this)[line].substr(0, (*this)[line].find_first_not_of(" \t"));
}

std::size_t TextLines::lineAt(std::size_t offset) const
{
    return std::min<std::size_t>(std::ranges::upper_bound(starts_, offset) - starts_.begin(), size()) - 1;
}

bool TextLines::startsWith(std::size_t line, std::string_view word) const
{
    const std::string_view said = words(line);
    return said.starts_with(word) && (said.size() == word.size() || said[word.size()] == ' ');
}

void TextLines::insertBefore(std::size_t line, std::string_view text)
{
    inserted_[std::min(line, size())].append(text).append(text.ends_with('\n') ? "" : "\n");
}

void TextLines::replace(TextRange range, std::string_view text)
{
    const auto next = replaced_.lower_bound(range.from);
    const bool meetsAnother = (next != replaced_.end() && next->first < range.to) ||
                              (next != replaced_.begin() && std::prev(next)->second.first > range.from);
    if (!meetsAnother && range.from < range.to && lineAt(range.from) == lineAt(range.to - 1))
        replaced_[range.from] = {range.to, std::string(text)};
}

std::string TextLines::edited() const
{
    std::string result;
    for (std::size_t line = 0; line <= size(); ++line) {
        if (const auto insertion = inserted_.find(line); insertion != inserted_.end())
            result.append(result.empty() || result.ends_with('\n') ? "" : "\n").append(insertion->second);
        if (line == size() || dropped_.contains(line))
            continue;
        std::size_t from = starts_[line];
        for (auto next = replaced_.lower_bound(from); next != replaced_.end() && next->first < starts_[line + 1];
             ++next) {
            result.append(text_.substr(from, next->first - from)).append(next->second.second);
            from = next->second.first;
        }
        result.append(text_.substr(from, starts_[line + 1] - from));
    }
    return result;
}

} // namespace nearside
