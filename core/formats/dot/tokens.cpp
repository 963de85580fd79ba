#include "core/formats/dot/tokens.h"

#include "core/base/error.h"
#include "core/base/utf8.h"

#include <array>

namespace nearside::dot {
namespace {

constexpr auto keywords = std::to_array<std::string_view>({"node", "edge", "graph", "digraph", "subgraph", "strict"});

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isOfWord(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isDigit(c) || c == '_' || (c & 0x80) != 0;
}

/// Empty if the word is none.
std::string_view keywordFor(std::string_view word)
{
    const auto* found = std::ranges::find_if(keywords, [&](auto keyword) { return equalIgnoringCase(keyword, word); });
    return found == keywords.end() ? std::string_view{} : *found;
}

/// Zero if `text` starts with none.
std::size_t lengthOfNumber(std::string_view text)
{
    std::size_t end = text.starts_with('-') ? 1 : 0;
    bool hasPoint = false;
    bool hasDigit = false;
    for (; end < text.size() && (isDigit(text[end]) || (text[end] == '.' && !hasPoint)); ++end)
        (text[end] == '.' ? hasPoint : hasDigit) = true;
    return hasDigit ? end : 0;
}

bool startsString(std::string_view text)
{
    return text.starts_with('"') || text.starts_with('<');
}

/// A backslash escapes a quote, or joins two lines. Any other stays, for a label to make sense of.
std::string withoutQuoting(std::string_view quoted)
{
    std::string text;
    for (std::size_t at = 0; at < quoted.size(); ++at) {
        if (quoted[at] != '\\')
            text += quoted[at];
        else if (quoted[++at] == '"')
            text += '"';
        else if (quoted[at] != '\n')
            text += quoted.substr(at - 1, 2);
    }
    return text;
}

} // namespace

std::string_view withoutBlanks(std::string_view text)
{
    while (true) {
        text = withoutByteOrderMark(text);
        std::size_t length = text.find_first_not_of(" \t\r\n\f\v");
        if (text.starts_with('#') || text.starts_with("//"))
            length = text.find_first_of("\r\n");
        else if (const std::size_t end = text.starts_with("/*") ? text.find("*/", 2) : text.npos; end != text.npos)
            length = end + 2;
        if (length == 0 || text.empty())
            return text;
        text.remove_prefix(std::min(length, text.size()));
    }
}

std::string_view wordAtStartOf(std::string_view text)
{
    return {text.begin(), std::ranges::find_if_not(text, isOfWord)};
}

bool isBareName(std::string_view text)
{
    if (text.empty() || lengthOfNumber(text) > 0)
        return !text.empty() && lengthOfNumber(text) == text.size();
    return wordAtStartOf(text) == text && keywordFor(text).empty() && withoutByteOrderMark(text) == text;
}

Token Lexer::next()
{
    rest_ = withoutBlanks(rest_);
    const std::size_t start = offset();
    if (rest_.empty())
        return {TokenKind::End, {}, start};
    if (startsString(rest_))
        return takeStrings();
    if (rest_.starts_with("/*"))
        fail("\"*/\" is expected, to close the comment that starts here");
    if (rest_.starts_with("->") || rest_.starts_with("--"))
        return {TokenKind::Sign, take(2), start};
    if (const std::size_t length = lengthOfNumber(rest_); length > 0) {
        if (const std::string_view letters = wordAtStartOf(rest_.substr(length)); !letters.empty())
            splitWords.push_back(rest_.substr(0, length + letters.size()));
        return {TokenKind::Name, take(length), start};
    }
    const std::string_view word = take(wordAtStartOf(rest_).size());
    if (word.empty())
        return {TokenKind::Sign, take(1), start};
    const std::string_view keyword = keywordFor(word);
    return keyword.empty() ? Token{TokenKind::Name, word, start} : Token{TokenKind::Keyword, keyword, start};
}

void Lexer::fail(std::string_view cause) const
{
    throw Error::atOffset(text_, offset(), cause);
}

std::string_view Lexer::take(std::size_t length)
{
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
}

/// One string, or several that are joined by `+`.
Token Lexer::takeStrings()
{
    const auto takeOne = [&] {
        const std::string_view text = rest_.starts_with('<') ? takeHtml() : takeQuoted();
        rest_ = withoutBlanks(rest_);
        return text;
    };
    const std::size_t start = offset();
    const TokenKind kind = rest_.starts_with('<') ? TokenKind::Html : TokenKind::Name;
    const std::string_view first = takeOne();
    if (!rest_.starts_with('+'))
        return {kind, first, start};
    std::string joined(first);
    while (rest_.starts_with('+')) {
        rest_ = withoutBlanks(rest_.substr(1));
        if (!startsString(rest_))
            fail("quoted text is expected here, after \"+\"");
        joined += takeOne();
    }
    return {TokenKind::Name, strings_.emplace_back(std::move(joined)), start};
}

std::string_view Lexer::takeQuoted()
{
    std::size_t end = 1;
    bool hasEscapes = false;
    for (; end < rest_.size() && rest_[end] != '"'; ++end) {
        if (rest_[end] == '\\') {
            hasEscapes = true;
            ++end;
        }
    }
    if (end >= rest_.size())
        fail("a closing quote is expected, for the text that starts here");
    const std::string_view inside = take(end + 1).substr(1, end - 1);
    return hasEscapes ? strings_.emplace_back(withoutQuoting(inside)) : inside;
}

std::string_view Lexer::takeHtml()
{
    std::size_t depth = 0;
    for (std::size_t end = 0; end < rest_.size(); ++end) {
        if (rest_[end] == '<')
            ++depth;
        else if (rest_[end] == '>' && --depth == 0)
            return take(end + 1).substr(1, end - 1);
    }
    fail("\">\" is expected, to close the HTML label that starts here");
}

} // namespace nearside::dot
