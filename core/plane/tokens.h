#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nearside::plane {

struct Token {
    enum class Kind : std::uint8_t { Number, Word, Text, Input, Sign, End };

    Kind kind = Kind::End;
    std::string text;  ///< In its plain spelling: "*" for "×", and "A_1" for "A₁". A text is without its quotes.
    double number = 0; ///< Also of an input, from 1.
    std::size_t offset = 0;

    [[nodiscard]] bool is(std::string_view sign) const { return kind == Kind::Sign && text == sign; }
    [[nodiscard]] bool isWord(std::string_view word) const { return kind == Kind::Word && text == word; }
};

/// The last is always an `End`. Raised digits come as a power, and square brackets as round ones. Throws a `Mistake`.
[[nodiscard]] std::vector<Token> tokensOf(std::string_view statement);

} // namespace nearside::plane
