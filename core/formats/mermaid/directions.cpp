#include "core/formats/mermaid/directions.h"

#include "core/formats/foreign/lookup.h"

namespace nearside::mermaid {
namespace {

constexpr auto directionWords = std::to_array<Meaning<Direction>>({
    {"TB", Direction::Down},
    {"LR", Direction::Right},
    {"BT", Direction::Up},
    {"RL", Direction::Left},
    {"TD", Direction::Down},
    {"BR", Direction::Down},
    {"v", Direction::Down},
    {">", Direction::Right},
    {"^", Direction::Up},
    {"<", Direction::Left},
});

} // namespace

std::optional<Direction> takeDirection(Scanner& in)
{
    for (const auto& [word, direction] : directionWords)
        if (in.takeKeyword(word))
            return direction;
    return std::nullopt;
}

std::optional<Direction> takeDirectionStatement(Scanner& in)
{
    Scanner ahead = in;
    if (!ahead.takeKeyword("direction", LetterCase::Any) || ahead.takeWhile(isSpace).empty() ||
        !isAsciiWord(ahead.peek()))
        return std::nullopt;
    const auto direction = takeDirection(ahead);
    if (direction)
        in = ahead;
    else if (Scanner word = ahead; !word.takeWhile(isWordByte).empty() && word.atStatementEnd())
        ahead.failExpecting("TB, BT, LR or RL");
    return direction;
}

std::string wordFor(Direction direction)
{
    return std::string(std::ranges::find(directionWords, direction, &Meaning<Direction>::value)->name);
}

} // namespace nearside::mermaid
