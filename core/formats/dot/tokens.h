#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace nearside::dot {

enum class TokenKind : std::uint8_t {
    End,
    Sign, ///< A bracket, an edge's operator or the like.
    Keyword,
    Name, ///< A word, a number or quoted text.
    Html,
};

struct Token {
    TokenKind kind = TokenKind::End;
    std::string_view text; ///< Without its quotes. A keyword is in lower case.
    std::size_t offset = 0;

    [[nodiscard]] bool is(std::string_view signOrKeyword) const
    {
        return (kind == TokenKind::Sign || kind == TokenKind::Keyword) && text == signOrKeyword;
    }
    [[nodiscard]] bool isName() const { return kind == TokenKind::Name || kind == TokenKind::Html; }
};

/// Cuts DOT into tokens. They view the text, or else one of the `strings` that it adds to.
class Lexer {
public:
    Lexer(std::string_view text, std::deque<std::string>& strings) : text_(text), rest_(text), strings_(strings) {}

    /// Throws `Error`.
    [[nodiscard]] Token next();

    /// Such as `2nd`, which Graphviz reads as `2` and `nd`.
    std::vector<std::string_view> splitWords;

private:
    [[nodiscard]] std::size_t offset() const { return text_.size() - rest_.size(); }
    [[noreturn]] void fail(std::string_view cause) const;
    std::string_view take(std::size_t length);
    Token takeStrings();
    std::string_view takeQuoted();
    std::string_view takeHtml();

    std::string_view text_;
    std::string_view rest_;
    std::deque<std::string>& strings_;
};

/// Without the spaces and the comments at its start.
[[nodiscard]] std::string_view withoutBlanks(std::string_view text);

/// The letters, digits and underscores that `text` starts with.
[[nodiscard]] std::string_view wordAtStartOf(std::string_view text);

/// True if it is a name even without quotes.
[[nodiscard]] bool isBareName(std::string_view text);

} // namespace nearside::dot
