#include "core/plane/term.h"

#include <algorithm>

namespace nearside::plane {
namespace {

constexpr int deepestTerm = 100;

bool fitsWithin(const Term& term, int depth)
{
    return depth > 0 && std::isfinite(term.number) &&
           std::ranges::all_of(term.arguments, [&](const Term& argument) { return fitsWithin(argument, depth - 1); });
}

} // namespace

std::optional<Point> Term::asPair() const
{
    if (!calls(",") || arguments[0].form != Form::Number || arguments[1].form != Form::Number)
        return std::nullopt;
    return Point{arguments[0].number, arguments[1].number};
}

bool Term::isWithinLimits() const
{
    return fitsWithin(*this, deepestTerm);
}

bool Term::operator==(const Term& other) const
{
    return form == other.form && number == other.number && input == other.input && word == other.word &&
           arguments == other.arguments;
}

} // namespace nearside::plane
