#include "core/solid/vertex_names.h"

#include "core/base/utf8.h"

#include <algorithm>

namespace nearside {
namespace {

constexpr int letterCount = 26;

/// The number of corners of the largest face that is made of the first vertices, or 0.
int cornersOfBase(const Polyhedron& solid)
{
    int corners = 0;
    for (const Loop& loop : solid.loops())
        if (std::ranges::max(loop) + 1 == std::ssize(loop))
            corners = std::max(corners, static_cast<int>(loop.size()));
    return corners;
}

std::string letterAt(int index)
{
    return {static_cast<char>('A' + index)};
}

std::string numbered(const std::string& letter, int index)
{
    return withSubscript(letter + std::to_string(index + 1));
}

} // namespace

std::string automaticName(const Polyhedron& solid, int vertex)
{
    if (solid.vertices().size() > mostNamedVertices)
        return {};
    const auto count = static_cast<int>(solid.vertices().size());
    const int base = cornersOfBase(solid);
    if (count == 2 * base && base > letterCount)
        return numbered(letterAt(vertex / base), vertex % base);
    if (count == 2 * base)
        return vertex < base ? letterAt(vertex) : numbered(letterAt(vertex - base), 0);
    const bool hasApex = count == base + 1 && base > 3;
    if (hasApex && vertex == base)
        return "S";
    return count <= (hasApex ? 'S' - 'A' + 1 : letterCount) ? letterAt(vertex) : numbered("A", vertex);
}

std::string withSubscript(std::string_view name)
{
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    const std::string_view letter = firstCharacters(name, 1);
    std::string_view digits = name.substr(letter.size());
    if (digits.starts_with('_'))
        digits.remove_prefix(1);
    if (digits.empty() || letter[0] == '-' || isDigit(letter[0]) || !std::ranges::all_of(digits, isDigit))
        return std::string(name);
    constexpr auto lowered = std::to_array({"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"});
    std::string result(letter);
    for (const char digit : digits)
        result += lowered[digit - '0'];
    return result;
}

} // namespace nearside
