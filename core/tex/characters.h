#pragma once

#include <string>
#include <string_view>

namespace nearside::tex {

/// The code point that the UTF-8 `text` starts with, or U+FFFD if its bytes spell none.
[[nodiscard]] char32_t firstCodeIn(std::string_view text);

[[nodiscard]] std::string utf8Of(char32_t code);

[[nodiscard]] constexpr bool isAsciiLetter(char32_t code)
{
    return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
}

/// The looks that letters and digits can have in a formula.
enum class Alphabet : std::uint8_t { Usual, Upright, Bold, BoldItalic, Calligraphic, Blackboard, Fraktur, Sans, Mono };

/// The alphabet itself, unless LaTeX lacks that letter or digit in it, as it does all but capitals in `\mathbb`.
[[nodiscard]] Alphabet standInFor(Alphabet alphabet, char32_t code);

/// Unicode's mathematical character for `code` in that alphabet. As in LaTeX, small Greek letters always slant.
[[nodiscard]] char32_t inAlphabet(char32_t code, Alphabet alphabet);

} // namespace nearside::tex
