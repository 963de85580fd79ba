#pragma once

#include <algorithm>
#include <string_view>

namespace nearside {

[[nodiscard]] constexpr bool startsCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0) != 0x80;
}

/// The number of Unicode code points.
[[nodiscard]] constexpr std::size_t characterCount(std::string_view text)
{
    return std::ranges::count_if(text, startsCharacter);
}

/// The first `count` code points, or all if there are fewer.
[[nodiscard]] constexpr std::string_view firstCharacters(std::string_view text, std::size_t count)
{
    std::size_t end = 0;
    while (end < text.size() && (!startsCharacter(text[end]) || count-- > 0))
        ++end;
    return text.substr(0, end);
}

[[nodiscard]] constexpr std::string_view withoutByteOrderMark(std::string_view text)
{
    return text.starts_with("\xef\xbb\xbf") ? text.substr(3) : text;
}

[[nodiscard]] constexpr std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

/// Only ASCII letters are folded, which is enough for keywords.
[[nodiscard]] constexpr bool equalIgnoringCase(std::string_view a, std::string_view b)
{
    constexpr auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

} // namespace nearside
