#include "core/constructing/recipe.h"

namespace nearside {

Recipe Recipe::call(std::string_view command, std::vector<Recipe> arguments)
{
    Recipe whole(plane::Term::call(command));
    for (Recipe& argument : arguments)
        whole.term.arguments.push_back(whole.adopt(std::move(argument)));
    return whole;
}

plane::Term Recipe::adopt(Recipe other)
{
    other.term.editInputs([&](plane::Term& input) {
        const Glue& glue = other.inputs[input.input];
        input.input = std::ranges::find(inputs, glue) - inputs.begin();
        if (input.input == inputs.size())
            inputs.push_back(glue);
    });
    return std::move(other.term);
}

} // namespace nearside
