#include "core/constructing/assembly.h"

#include "core/constructing/sites.h"
#include "core/document/coordinates.h"

namespace nearside {

void Assembly::takeAsNamed(Operand point)
{
    for (Glue& input : point.recipe.inputs)
        if (input == previousPoint)
            input = operands_.back().recipe.inputs.front();
    if (const std::optional<Point> place = point.recipe.term.asPair()) {
        point.recipe = bench_.addFreePoint(tidied(plane::toPage(*place))).id;
        results_.push_back(point.value);
    } else {
        point.recipe = add(point.recipe).id;
    }
    take(std::move(point));
}

Operand Assembly::takeBack()
{
    Operand last = std::move(operands_.back());
    operands_.pop_back();
    return last;
}

Recipe Assembly::call(std::string_view command) const
{
    std::vector<Recipe> arguments;
    std::ranges::transform(operands_, std::back_inserter(arguments), &Operand::recipe);
    return Recipe::call(command, std::move(arguments));
}

Element* Assembly::findTwin(const Recipe& recipe)
{
    if (const Element* twin = twinOf(scene_, recipe))
        return &reused_.try_emplace(twin->id, *twin).first->second;
    if (recipe.inputs.empty())
        return nullptr;
    const auto [first, last] = madeOn_.equal_range(recipe.inputs.front().element);
    const auto twin = std::find_if(first, last, [&](const auto& entry) { return isDefinedBy(*entry.second, recipe); });
    return twin == last ? nullptr : twin->second;
}

Element& Assembly::add(const Recipe& recipe, const std::string& wished)
{
    plane::Value value = valueOf(recipe);
    if (!value.exists())
        throw plane::Mistake(0, "there is no such figure");
    Element* element = findTwin(recipe);
    if (!element) {
        element = &bench_.add(recipe, wished.empty() || bench_.named(wished) ? std::string() : wished);
        results_.push_back(std::move(value));
        if (!recipe.inputs.empty())
            madeOn_.emplace(recipe.inputs.front().element, element);
    }
    element->edit<ConstructionBody>().hidden = false;
    return *element;
}

void Assembly::addMark(const Recipe& recipe)
{
    std::vector<Recipe> backwards;
    for (const plane::Term& argument : recipe.term.arguments | std::views::reverse)
        backwards.emplace_back(argument, recipe.inputs);
    Element* twin = findTwin(recipe);
    if (!twin && backwards.size() > 1)
        twin = findTwin(Recipe::call(recipe.term.word, std::move(backwards)));
    if (!twin) {
        if (auto& made = add(recipe).edit<ConstructionBody>(); made.sort == plane::Sort::Angle)
            made.decimals = 1;
        return;
    }
    auto& mark = twin->edit<ConstructionBody>();
    if (!std::exchange(mark.hidden, false))
        mark.marks = mark.marks % ConstructionBody::mostMarks + 1;
}

Change Assembly::change(const Destination& destination) const
{
    Change change = bench_.change(destination);
    for (const auto& [id, element] : reused_)
        if (const Element& before = *scene_.page().elements.find(id); !scene_.page().isLocked(before))
            change.replace(before, element);
    return change;
}

} // namespace nearside
