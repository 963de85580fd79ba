#pragma once

#include "core/tex/source.h"

#include <exception>
#include <vector>

namespace nearside::tex {

/// Thrown within this layer, and never out of it.
struct Refusal : std::exception {
    explicit Refusal(Mistake found) : mistake(std::move(found)) {}

    Mistake mistake;
};

/// A command with its backslash, one character, " " for any white space, or nothing at the end.
struct Token {
    std::string_view text;
    std::size_t from = 0; ///< In the source. Those of a shorthand all have the shorthand's place.
    std::size_t to = 0;

    bool operator==(std::string_view other) const { return text == other; }
    [[nodiscard]] bool isEnd() const { return text.empty(); }
    [[noreturn]] void refuse(std::string cause) const { throw Refusal({std::move(cause), from, to}); }
    /// Its text in quotes, for a cause.
    [[nodiscard]] std::string quoted() const;
};

/// Hands out a source token by token, and writes what is taken for LaTeX. So LaTeX gets only what the parser has seen.
class Tokens {
public:
    explicit Tokens(std::string_view source) : source_(source) {}

    /// The next token as text has it.
    [[nodiscard]] const Token& peekInText();
    /// The next token as mathematics has it: white space is passed over, and a shorthand is spelled out.
    [[nodiscard]] const Token& peek();
    /// Takes the token that was last peeked at.
    Token take() { return takeAs(peekInText().text); }
    Token takeAs(std::string_view latex);
    bool takeIf(std::string_view text);
    /// What stands between the next token, which must be `open`, and `close`, as one token. Nothing is written of it.
    Token skipLiteral(const Token& command, std::string_view open, std::string_view close);

    void write(std::string_view latex);
    /// How much has been written.
    [[nodiscard]] std::size_t written() const { return latex_.size(); }
    /// Puts all that was written from `start` on between these two.
    void enclose(std::size_t start, std::string_view before, std::string_view after);
    [[nodiscard]] const std::string& latex() const { return latex_; }

private:
    std::string_view source_;
    std::size_t at_ = 0;
    std::vector<Token> ahead_; ///< The next is last.
    std::string latex_;
    bool endsInWord_ = false; ///< `latex_` ends in a command that a letter would lengthen.
};

} // namespace nearside::tex
