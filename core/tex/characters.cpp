#include "core/tex/characters.h"

#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <array>

namespace nearside::tex {
namespace {

/// Where an alphabet's ranges start. With 0, it has no such range, and the plain character serves.
struct Ranges {
    char32_t latin = 0; ///< A to Z, and then a to z.
    char32_t digits = 0;
    char32_t capitalGreek = 0;
    char32_t smallGreek = U'𝛼';
};

constexpr auto rangesByAlphabet = std::to_array<Ranges>({
    {U'𝐴'},
    {},
    {U'𝐀', U'𝟎', U'𝚨'},
    {U'𝑨', U'𝟎', U'𝚨', U'𝜶'},
    {U'𝒜'},
    {U'𝔸'},
    {U'𝔄'},
    {U'𝖠', U'𝟢'},
    {U'𝙰', U'𝟶'},
});

/// These letters were in Unicode before their alphabets, which have gaps in their places.
char32_t withoutGap(char32_t code)
{
    constexpr std::u32string_view gaps = U"\U0001d455\U0001d49d\U0001d4a0\U0001d4a1\U0001d4a3\U0001d4a4\U0001d4a7"
                                         U"\U0001d4a8\U0001d4ad\U0001d506\U0001d50b\U0001d50c\U0001d515\U0001d51d"
                                         U"\U0001d53a\U0001d53f\U0001d545\U0001d547\U0001d548\U0001d549\U0001d551";
    constexpr std::u32string_view older = U"ℎℬℰℱℋℐℒℳℛℭℌℑℜℨℂℍℕℙℚℝℤ";
    const std::size_t index = gaps.find(code);
    return index == std::u32string_view::npos ? code : older[index];
}

} // namespace

char32_t firstCodeIn(std::string_view text)
{
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    std::size_t at = 0;
    UChar32 code = 0;
    U8_NEXT_OR_FFFD(bytes, at, text.size(), code); // NOLINT(bugprone-inc-dec-in-conditions): ICU's macro.
    return static_cast<char32_t>(code);
}

std::string utf8Of(char32_t code)
{
    std::string text;
    return icu::UnicodeString(static_cast<UChar32>(code)).toUTF8String(text);
}

Alphabet standInFor(Alphabet alphabet, char32_t code)
{
    const bool hasOnlyCapitals = alphabet == Alphabet::Calligraphic || alphabet == Alphabet::Blackboard;
    if (hasOnlyCapitals && code >= 'a' && code <= 'z')
        return Alphabet::Usual;
    if (hasOnlyCapitals && code >= '0' && code <= '9')
        return alphabet == Alphabet::Blackboard ? Alphabet::Bold : Alphabet::Upright;
    const bool isCapitalGreek = code >= U'Α' && code <= U'Ω';
    return isCapitalGreek && (hasOnlyCapitals || alphabet == Alphabet::Fraktur) ? Alphabet::Upright : alphabet;
}

char32_t inAlphabet(char32_t code, Alphabet alphabet)
{
    const Ranges& ranges = rangesByAlphabet[static_cast<std::size_t>(alphabet)];
    constexpr std::u32string_view smallGreek = U"αβγδεζηθικλμνξοπρςστυφχψω∂ϵϑϰϕϱϖ";
    if (const std::size_t index = smallGreek.find(code); index != std::u32string_view::npos)
        return ranges.smallGreek + static_cast<char32_t>(index);
    if (isAsciiLetter(code) && ranges.latin != 0)
        return withoutGap(ranges.latin + (code >= 'a' ? code - 'a' + 26 : code - 'A'));
    if (code >= '0' && code <= '9' && ranges.digits != 0)
        return ranges.digits + (code - '0');
    if (code >= U'Α' && code <= U'Ω' && ranges.capitalGreek != 0)
        return ranges.capitalGreek + (code - U'Α');
    return code;
}

} // namespace nearside::tex
