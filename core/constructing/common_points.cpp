#include "core/constructing/common_points.h"

#include "core/document/references.h"
#include "core/plane/crossings.h"

namespace nearside {
namespace {

using plane::Term;

std::vector<Id> inputsWithin(const Term& term, const Recipe& recipe)
{
    std::vector<Id> ids;
    Term(term).editInputs([&](const Term& input) { ids.push_back(recipe.inputs[input.input].element); });
    return ids;
}

/// True if the point is on the path wherever things are dragged, and not by chance: one is built on the other.
bool isBoundTo(const Element& point, std::span<const Id> inputsOfPath, const Workbench& bench)
{
    const auto takesPoint = [&](const Id& id) { return id == point.id || refersTo(*bench.find(id), point.id); };
    return std::ranges::any_of(inputsOfPath, takesPoint) ||
           (!inputsOfPath.empty() &&
            std::ranges::all_of(inputsOfPath, [&](const Id& id) { return refersTo(point, id); }));
}

} // namespace

Recipe toldFromCommonPoint(Recipe recipe, const Workbench& bench)
{
    const std::vector<Term> arguments = recipe.term.core().arguments;
    if (!recipe.term.core().calls("Intersect") || arguments.size() != 3 || arguments[2].form != Term::Form::Number)
        return recipe;
    const auto valueOf = [&](const Term& term) {
        Recipe part = recipe;
        part.term.core() = term;
        return bench.valueOf(part);
    };
    const plane::Value wanted = bench.valueOf(recipe);
    const plane::Value a = valueOf(arguments[0]);
    const plane::Value b = valueOf(arguments[1]);
    const auto isLineOrConic = [](const plane::Value& path) { return path.as<Line>() || path.as<Arc>(); };
    if (!wanted.exists() || !isLineOrConic(a) || !isLineOrConic(b))
        return recipe;
    const std::vector<std::optional<Point>> both = plane::crossingsOf(a, b);
    if (both.size() != 2 || both[0] == both[1])
        return recipe;

    std::vector<Id> candidates = inputsWithin(recipe.term.core(), recipe);
    for (const Id& input : std::vector(candidates))
        forEachReference(*bench.find(input),
                         [&](const Glue& glue, std::size_t) { candidates.push_back(glue.element); });
    for (const Id& id : candidates) {
        const plane::Value value = bench.valueOf(id);
        const auto isHere = [&](const std::optional<Point>& crossing) {
            return crossing && crossing->near(*value.as<Point>(), touching);
        };
        const auto liesOn = [&](const Term& path) {
            return isBoundTo(*bench.find(id), inputsWithin(path, recipe), bench);
        };
        if (value.as<Point>() && std::ranges::any_of(both, isHere) && liesOn(arguments[0]) && liesOn(arguments[1])) {
            const Term common = recipe.adopt(id);
            recipe.term.core() = Term::call(isHere(*wanted.as<Point>()) ? "Intersect" : "IntersectOther",
                                            {arguments[0], arguments[1], common});
            break;
        }
    }
    return recipe;
}

} // namespace nearside
