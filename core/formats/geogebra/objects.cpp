#include "core/formats/geogebra/objects.h"

#include "core/formats/script/calls.h"

#include <QByteArray>

namespace nearside::geogebra {

Objects::Objects(Tag root) : view(root)
{
    for (const Tag element : root["construction"].all("element")) {
        saved_.emplace(element.text("label"), element);
        bench.reserve(nameFor(element.text("label")));
    }
}

Tag Objects::savedAs(std::string_view label) const
{
    const auto found = saved_.find(label);
    return found == saved_.end() ? Tag() : found->second;
}

std::string Objects::nameFor(std::string_view label)
{
    std::string name = plane::asName(label).value_or(std::string(label));
    // `A_1` and `A_{1}` come to the same.
    while (bench.named(name))
        name += '\'';
    return name;
}

std::optional<Recipe> Objects::recipeOf(std::string_view text)
{
    // A label can look like anything, even like a number or a command.
    for (const std::string_view label : {text, script::unbracketed(text)}) {
        if (const auto found = ids_.find(label); found != ids_.end())
            return found->second;
        if (saved_.contains(label))
            return std::nullopt;
    }
    return parsed(plane::parseTerm, text);
}

std::optional<Recipe> Objects::recipeOfStatement(std::string_view text)
{
    return parsed(plane::parseStatement, text);
}

std::optional<Recipe> Objects::parsed(decltype(plane::parseStatement)& parse, std::string_view text)
{
    plane::Scope scope = bench.scope();
    scope.semicolonIsPolar = true;
    try {
        // Version 3 takes the degree sign for a factor.
        return bench.recipeOf(parse(QByteArrayView(text).toByteArray().replace("*°", "°").toStdString(), scope));
    } catch (const plane::Mistake&) {
        return std::nullopt;
    }
}

std::optional<plane::Value> Objects::valueOf(const std::optional<Recipe>& recipe) const
{
    try {
        return recipe && recipe->term.isWithinLimits() ? std::optional(bench.valueOf(*recipe)) : std::nullopt;
    } catch (const plane::Mistake&) {
        return std::nullopt;
    }
}

std::optional<Point> Objects::placeOf(Tag startPoint)
{
    const std::string_view text = startPoint.text("exp");
    if (text.empty())
        return startPoint.point();
    if (const Tag saved = savedAs(text)) // It may not be made yet.
        return saved["coords"].point();
    const std::optional<plane::Value> value = valueOf(recipeOf(text));
    return value && value->as<Point>() ? std::optional(*value->as<Point>()) : std::nullopt;
}

std::optional<Recipe> filledIn(std::string_view pattern, std::span<const Recipe> arguments)
{
    plane::Term term = plane::parseTerm(pattern).term;
    std::size_t count = 0;
    term.editInputs([&](const plane::Term& input) { count = std::max(count, input.input + 1); });
    if (count != arguments.size())
        return std::nullopt;
    Recipe result{plane::Term{}};
    term.editInputs([&](plane::Term& input) { input = result.adopt(arguments[input.input]); });
    result.term = std::move(term);
    return result;
}

} // namespace nearside::geogebra
