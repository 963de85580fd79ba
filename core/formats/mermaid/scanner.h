#pragma once

#include "core/formats/mermaid/mermaid.h"

namespace nearside::mermaid {

[[nodiscard]] constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

[[nodiscard]] constexpr bool isAsciiWord(char c)
{
    return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

[[nodiscard]] constexpr bool isBeyondAscii(char c)
{
    return static_cast<unsigned char>(c) >= 0x80;
}

[[nodiscard]] constexpr bool isWordByte(char c)
{
    return isAsciiWord(c) || isBeyondAscii(c);
}

[[nodiscard]] constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\t';
}

[[nodiscard]] constexpr bool isOneOf(char c, std::string_view set)
{
    return set.find(c) != std::string_view::npos;
}

enum class LetterCase : std::uint8_t { Exact, Any };

/// A place in one diagram of a text. The text is valid UTF-8, its lines end with '\n' alone, and its comment lines and
/// directives have been blanked. What is taken is a view of that text.
class Scanner {
public:
    /// Offsets, lines and columns count from the start of `text`.
    Scanner(std::string_view text, TextRange range) : text_(text.substr(0, range.to)), at_(range.from) {}

    [[nodiscard]] std::size_t position() const { return at_; }
    void moveTo(std::size_t position) { at_ = std::min(position, text_.size()); }
    void advance(std::size_t count = 1) { moveTo(at_ + count); }

    [[nodiscard]] bool atEnd() const { return at_ == text_.size(); }
    /// A line feed past the end.
    [[nodiscard]] char peek(std::size_t ahead = 0) const
    {
        return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\n';
    }
    [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }
    [[nodiscard]] bool sees(std::string_view text) const { return rest().starts_with(text); }
    [[nodiscard]] std::string_view since(std::size_t start) const { return text_.substr(start, at_ - start); }
    /// `part` must be a view of the text.
    [[nodiscard]] TextRange rangeOf(std::string_view part) const;

    /// Within the line.
    void skipSpaces() { takeWhile(isSpace); }
    /// Across lines too.
    void skipBlank();

    /// These move on only if they return true. A keyword is not the start of a longer word.
    bool take(std::string_view text);
    bool takeKeyword(std::string_view word, LetterCase letters = LetterCase::Exact);

    std::string_view takeWhile(const auto& accepts)
    {
        const std::size_t start = at_;
        while (at_ < text_.size() && accepts(text_[at_]))
            ++at_;
        return since(start);
    }
    /// Up to one of `stops` or the end of the line, without the spaces round it. The `;` that closes an entity, as in
    /// `#59;`, stops nothing, and nor does its `#`.
    std::string_view takeText(std::string_view stops = {});
    /// What comes before `closer`, on any line. Moves past `closer`, or fails if there is none.
    std::string_view takeThrough(std::string_view closer);
    /// What is between the double quotes that start here, if any do. Those of an HTML attribute do not close them.
    std::optional<std::string_view> takeQuoted();

    /// Moves to the start of the next statement, over blank lines, semicolons, comments, `accTitle` and `accDescr`.
    /// False at the end. It reports progress.
    bool nextStatement(Notes& notes);
    /// Skips spaces. True before the end of the line, a semicolon or a comment.
    bool atStatementEnd();
    /// Fails unless `atStatementEnd`. `expected` is what else could have come.
    void endStatement(std::string_view expected = "the end of the line");

    /// Skips spaces and takes `text`, or fails.
    void expect(std::string_view text);
    /// Throws a `MermaidError` that says "`what` is expected here", and what is here instead.
    [[noreturn]] void failExpecting(std::string_view what) const;
    [[noreturn]] void failAt(std::size_t position, std::string_view cause) const;

private:
    bool takeAccessibleText(Notes& notes);

    std::string_view text_;
    std::size_t at_;
    std::size_t start_ = at_;
};

/// The length of the entity, such as `#quot;` or `#35;`, that `text` starts with, or 0.
[[nodiscard]] std::size_t entityLength(std::string_view text);

} // namespace nearside::mermaid
