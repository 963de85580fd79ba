#include "core/formats/mermaid/scanner.h"

#include "core/base/progress.h"
#include "core/base/utf8.h"

namespace nearside {
namespace {

Error errorAfterMark(std::string_view text, std::size_t offset, std::string_view cause)
{
    const std::string_view shown = withoutByteOrderMark(text);
    return Error::atOffset(shown, offset - std::min(offset, text.size() - shown.size()), cause);
}

} // namespace

MermaidError::MermaidError(std::string_view text, std::size_t offset, std::string_view cause)
    : Error(errorAfterMark(text, offset, cause)), offset_(offset)
{}

namespace mermaid {

TextRange Scanner::rangeOf(std::string_view part) const
{
    const auto from = static_cast<std::size_t>(part.data() - text_.data());
    return {from, from + part.size()};
}

void Scanner::skipBlank()
{
    takeWhile([](char c) { return isSpace(c) || c == '\n'; });
}

bool Scanner::take(std::string_view text)
{
    if (!sees(text))
        return false;
    at_ += text.size();
    return true;
}

bool Scanner::takeKeyword(std::string_view word, LetterCase letters)
{
    const std::string_view here = rest().substr(0, word.size());
    if (!(letters == LetterCase::Any ? equalIgnoringCase(here, word) : here == word) || isWordByte(peek(word.size())))
        return false;
    at_ += word.size();
    return true;
}

std::string_view Scanner::takeText(std::string_view stops)
{
    const std::size_t start = at_;
    while (peek() != '\n') {
        const std::size_t entity = entityLength(rest());
        if (entity == 0 && isOneOf(peek(), stops))
            break;
        at_ += std::max<std::size_t>(entity, 1);
    }
    return trimmed(since(start));
}

std::string_view Scanner::takeThrough(std::string_view closer)
{
    const std::size_t length = rest().find(closer);
    if (length == std::string_view::npos)
        failAt(at_, "a closing " + inQuotes(closer) + " is expected after this");
    const std::string_view taken = rest().substr(0, length);
    at_ += length + closer.size();
    return taken;
}

std::optional<std::string_view> Scanner::takeQuoted()
{
    if (!take("\""))
        return std::nullopt;
    const std::size_t start = at_;
    for (bool inTag = false; !atEnd(); ++at_) {
        if (peek() == '"')
            return text_.substr(start, at_++ - start);
        if (isOneOf(peek(), "<>\n"))
            inTag = peek() == '<' && isAsciiWord(peek(1));
        if (inTag && sees("=\"")) {
            const std::size_t close = text_.find_first_of("\"\n>", at_ + 2);
            at_ = close != std::string_view::npos && text_[close] == '"' ? close : at_;
        }
    }
    failAt(start - 1, "a closing quotation mark is expected after this one");
}

bool Scanner::nextStatement(Notes& notes)
{
    for (skipBlank(); !atEnd(); skipBlank()) {
        if (sees("%%")) {
            takeText();
        } else if (!take(";") && !takeAccessibleText(notes)) {
            reportProgress(static_cast<double>(at_ - start_) / static_cast<double>(text_.size() - start_));
            return true;
        }
    }
    return false;
}

bool Scanner::takeAccessibleText(Notes& notes)
{
    const std::size_t start = at_;
    if (!takeKeyword("accTitle") && !takeKeyword("accDescr"))
        return false;
    skipSpaces();
    if (!sees(":") && !sees("{")) {
        at_ = start;
        return false;
    }
    const bool isBlock = peek() == '{';
    advance();
    notes.add("Titles and descriptions for screen readers, left out", isBlock ? trimmed(takeThrough("}")) : takeText());
    return true;
}

bool Scanner::atStatementEnd()
{
    skipSpaces();
    return peek() == '\n' || peek() == ';' || sees("%%");
}

void Scanner::endStatement(std::string_view expected)
{
    if (!atStatementEnd())
        failExpecting(expected);
}

void Scanner::expect(std::string_view text)
{
    skipSpaces();
    if (!take(text))
        failExpecting(inQuotes(text));
}

void Scanner::failExpecting(std::string_view what) const
{
    const std::string_view found = rest().substr(0, rest().find_first_of(" \t\n"));
    failAt(at_, std::string(what) + " is expected here" + (found.empty() ? "" : ", not " + inQuotes(found)));
}

void Scanner::failAt(std::size_t position, std::string_view cause) const
{
    throw MermaidError(text_, position, cause);
}

std::size_t entityLength(std::string_view text)
{
    if (!text.starts_with('#'))
        return 0;
    std::size_t end = 1;
    while (end < text.size() && isAsciiWord(text[end]))
        ++end;
    return end > 1 && text.substr(end).starts_with(';') ? end + 1 : 0;
}

} // namespace mermaid
} // namespace nearside
