// Changing bytes at random mostly breaks a file's syntax, which tests only the first few lines of a reader. So most
// changes here swap a whole number, word or string, and leave the JSON or XML around it sound.
#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <random>
#include <string>
#include <utility>
#include <vector>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

namespace {

using Tokens = std::vector<std::string_view>;

constexpr auto awkwardNumbers = std::to_array<std::string_view>(
    {"0",      "-0",     "1",     "-1",        "2",    "3",          "0.5",  "90",    "360",     "1e-7",
     "1e-160", "5e-324", "65536", "999999999", "-1e9", "2147483648", "1e19", "1e160", "1.7e308", "-1.7e308"});
constexpr auto awkwardStrings = std::to_array<std::string_view>(
    {"", " ", "nan", "-inf", "1e308", "-1", "水😀", "\\u0000", "\\n\\r", "&#10;", "&amp;#xd800;", "&lt;b&gt;", "%ff"});

/// The longest stretches of characters that pass `belongs`.
Tokens runsIn(std::string_view text, auto belongs)
{
    Tokens runs;
    for (auto from = text.begin(); (from = std::find_if(from, text.end(), belongs)) != text.end();) {
        const auto to = std::find_if_not(from, text.end(), belongs);
        runs.emplace_back(std::exchange(from, to), to);
    }
    return runs;
}

Tokens numbersIn(std::string_view text)
{
    Tokens runs = runsIn(text, [](unsigned char c) { return std::isalnum(c) || c == '.' || c == '-'; });
    std::erase_if(runs, [](std::string_view run) { return run.find_first_not_of("0123456789.-e") != run.npos; });
    return runs;
}

Tokens stringsIn(std::string_view text)
{
    Tokens strings;
    for (std::size_t open = text.find('"'); open != text.npos;) {
        const std::size_t close = text.find('"', open + 1);
        if (close == text.npos)
            break;
        strings.push_back(text.substr(open + 1, close - open - 1));
        open = text.find('"', close + 1);
    }
    return strings;
}

} // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed)
{
    std::minstd_rand random(seed);
    const auto anyOf = [&](const auto& items) { return items[random() % items.size()]; };
    const std::string_view text(reinterpret_cast<const char*>(data), size);

    enum Kind { Number, String, Word, Row, Bytes };
    const Kind kind = anyOf(std::array{Number, Number, Number, String, String, Word, Row, Bytes});
    const Tokens tokens = kind == Number   ? numbersIn(text)
                          : kind == String ? stringsIn(text)
                          : kind == Word   ? runsIn(text, [](unsigned char c) { return std::isalpha(c); })
                          : kind == Row    ? runsIn(text, [](char c) { return c != '\n'; })
                                           : Tokens{};
    if (tokens.empty())
        return LLVMFuzzerMutate(data, size, capacity);

    const std::string_view old = anyOf(tokens);
    std::string_view fresh = anyOf(tokens);
    if (random() % 2 == 0)
        fresh = kind == Number ? anyOf(awkwardNumbers) : kind == String ? anyOf(awkwardStrings) : "";
    const std::string result = std::string(text).replace(old.data() - text.data(), old.size(), fresh);
    return result.copy(reinterpret_cast<char*>(data), capacity);
}
