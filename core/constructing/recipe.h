#pragma once

#include "core/document/element.h"

namespace nearside {

/// A definition together with the elements that it takes. Recipes nest, and their inputs are numbered as they do:
/// `Recipe::call("Circle", {centre.id, 2.5})`.
struct Recipe {
    plane::Term term;
    std::vector<Glue> inputs;

    Recipe(plane::Term whole, std::vector<Glue> taken = {}) : term(std::move(whole)), inputs(std::move(taken)) {}
    Recipe(double number) : term(plane::Term::of(number)) {}
    Recipe(Glue spot) : term(plane::Term::ofInput(0)), inputs{std::move(spot)} {}
    Recipe(Id element) : Recipe(Glue{std::move(element)}) {}

    [[nodiscard]] static Recipe call(std::string_view command, std::vector<Recipe> arguments);
    /// Takes on the inputs of `other`, and gives its term with their numbers here.
    [[nodiscard]] plane::Term adopt(Recipe other);

    bool operator==(const Recipe&) const = default;
};

} // namespace nearside
