#include "core/tex/tokens.h"

#include "core/base/utf8.h"
#include "core/tex/vocabulary.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace nearside::tex {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n";

/// The token that starts at byte `from`.
Token tokenAt(std::string_view source, std::size_t from)
{
    const std::string_view rest = source.substr(from);
    const auto spelled = [&](std::string_view text, std::size_t size) { return Token{text, from, from + size}; };
    if (rest.empty())
        return spelled({}, 0);
    if (const std::size_t spaces = std::min(rest.find_first_not_of(whiteSpace), rest.size()); spaces > 0)
        return spelled(" ", spaces);
    if (rest.front() == '\\' && rest.size() > 1 && whiteSpace.find(rest[1]) != std::string_view::npos)
        return spelled("\\ ", 2);
    std::size_t size = firstCharacters(rest, rest.front() == '\\' ? 2 : 1).size();
    if (rest.front() == '\\' && size == 2 && isAsciiLetter(rest[1]))
        while (size < rest.size() && isAsciiLetter(rest[size]))
            ++size;
    return spelled(rest.substr(0, size), size);
}

/// False for control characters and for bytes that are no UTF-8.
bool isPrintable(std::string_view character)
{
    const char32_t code = firstCodeIn(character);
    return code != U'\ufffd' && U8_LENGTH(code) == static_cast<int>(character.size()) &&
           (code == ' ' || u_isgraph(static_cast<UChar32>(code)) != 0 || code == U'\u00a0' || code == U'\u3000');
}

} // namespace

std::string Token::quoted() const
{
    return '"' + std::string(firstCharacters(text, 30)) + '"';
}

const Token& Tokens::peekInText()
{
    if (ahead_.empty()) {
        const Token token = tokenAt(source_, at_);
        const std::string_view last = token.text.substr(token.text.size() > 1 && token.text[0] == '\\' ? 1 : 0);
        if (!token.isEnd() && !isPrintable(firstCharacters(last, 1)))
            token.refuse("a formula cannot hold this character");
        at_ = token.to;
        ahead_.push_back(token);
    }
    return ahead_.back();
}

const Token& Tokens::peek()
{
    const auto& shorthands = vocabulary().shorthands;
    for (;;) {
        while (peekInText() == " ")
            take();
        const auto found = shorthands.find(ahead_.back().text);
        if (found == shorthands.end())
            return ahead_.back();
        const Token shorthand = takeAs({});
        const auto start = static_cast<std::ptrdiff_t>(ahead_.size());
        for (Token part = tokenAt(found->second, 0); !part.isEnd(); part = tokenAt(found->second, part.to))
            ahead_.insert(ahead_.begin() + start, {part.text, shorthand.from, shorthand.to});
    }
}

Token Tokens::takeAs(std::string_view latex)
{
    const Token token = peekInText();
    ahead_.pop_back();
    write(latex);
    return token;
}

bool Tokens::takeIf(std::string_view text)
{
    const bool found = peek() == text;
    if (found)
        take();
    return found;
}

Token Tokens::skipLiteral(const Token& command, std::string_view open, std::string_view close)
{
    if (peek() != open)
        command.refuse(command.quoted() + " needs an argument in braces");
    const Token start = takeAs({});
    while (peekInText() != close)
        if (takeAs({}).isEnd())
            start.refuse(start.quoted() + " is not closed");
    const Token end = takeAs({});
    const std::size_t size = end.from - std::min(start.to, end.from);
    return {trimmed(source_.substr(start.to, size)), start.from, end.to};
}

void Tokens::write(std::string_view latex)
{
    if (latex.empty())
        return;
    // Some engines take any alphabet's letters into a command's name.
    if (const char32_t first = firstCodeIn(latex); endsInWord_ && (isAsciiLetter(first) || first > '~'))
        latex_ += ' ';
    latex_ += latex;
    endsInWord_ = latex.front() == '\\' && isAsciiLetter(latex.back());
}

void Tokens::enclose(std::size_t start, std::string_view before, std::string_view after)
{
    latex_.insert(start, before);
    write(after);
}

} // namespace nearside::tex
