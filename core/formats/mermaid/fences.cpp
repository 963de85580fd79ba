#include "core/formats/mermaid/fences.h"

#include "core/base/utf8.h"
#include "core/formats/mermaid/scanner.h"

namespace nearside::mermaid {
namespace {

constexpr std::size_t shortestFence = 3;

/// Takes up to `most` of the marks that start a quoted line, and counts them.
std::size_t takeQuoteMarks(Scanner& in, std::size_t most)
{
    std::size_t count = 0;
    for (in.skipSpaces(); count < most && in.take(">"); in.skipSpaces())
        ++count;
    return count;
}

/// Takes the marks of the quotations and the lists that a line starts with, and counts the first.
std::size_t takeBlockMarks(Scanner& in)
{
    for (std::size_t depth = 0;; in.advance()) {
        depth += takeQuoteMarks(in, in.rest().size());
        const bool isNumbered = !in.takeWhile(isDigit).empty();
        if (!isOneOf(in.peek(), isNumbered ? ".)" : "-+*") || !isSpace(in.peek(1)))
            return depth;
    }
}

std::string_view takeRawLine(Scanner& in)
{
    const std::string_view line = in.rest().substr(0, in.rest().find('\n'));
    in.advance(line.size() + 1);
    return trimmed(line);
}

/// Pandoc and Quarto put the language in braces.
bool namesMermaid(std::string_view info)
{
    info.remove_prefix(std::min(info.find_first_not_of("{. "), info.size()));
    return equalIgnoringCase(info.substr(0, info.find_first_of(" \t{},:")), "mermaid");
}

/// Moves past the end of the block that `opener` began, and returns where its content ends.
std::size_t takeFencedLines(Scanner& in, std::string_view opener, std::size_t quoteDepth)
{
    while (!in.atEnd()) {
        const std::size_t start = in.position();
        if (takeQuoteMarks(in, quoteDepth) < quoteDepth) {
            in.moveTo(start);
            return start;
        }
        const std::string_view line = takeRawLine(in);
        if (line.starts_with(opener) && line.find_first_not_of(opener.front()) == std::string_view::npos)
            return start;
    }
    return in.position();
}

} // namespace

std::vector<Fence> fencesIn(std::string_view markdown)
{
    std::vector<Fence> fences;
    Scanner in(markdown, {markdown.size() - withoutByteOrderMark(markdown).size(), markdown.size()});
    while (!in.atEnd()) {
        const std::size_t depth = takeBlockMarks(in);
        const char mark = in.peek();
        const std::string_view opener = in.takeWhile([&](char c) { return c == mark && isOneOf(c, "`~:"); });
        const std::string_view info = takeRawLine(in);
        // Azure's wikis fence Mermaid with colons, but other blocks of that kind hold Markdown.
        if (opener.size() < shortestFence || (mark == ':' && !namesMermaid(info)) ||
            (mark == '`' && info.find('`') != std::string_view::npos))
            continue;
        const std::size_t from = in.position();
        const std::size_t to = takeFencedLines(in, opener, depth);
        if (namesMermaid(info))
            fences.push_back({{from, to}, depth});
    }
    return fences;
}

void blankQuoteMarks(std::string& markdown, const Fence& fence)
{
    for (Scanner in(markdown, fence.range); fence.quoteDepth > 0 && !in.atEnd(); takeRawLine(in)) {
        const std::size_t start = in.position();
        takeQuoteMarks(in, fence.quoteDepth);
        std::fill_n(&markdown[start], in.position() - start, ' ');
    }
}

} // namespace nearside::mermaid
