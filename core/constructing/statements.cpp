#include "core/constructing/statements.h"

#include "core/plane/parser.h"
#include "core/plane/spelling.h"

namespace nearside {

using plane::Term;

std::string statementOf(const Scene& scene, Slot slot, const Id& axes, std::optional<int> decimals)
{
    const ConstructionBody& construction = *scene[slot].as<ConstructionBody>();
    std::vector<std::string> names;
    for (const std::optional<Glue>& glue : construction.inputs) {
        const Element* element = glue ? scene.page().elements.find(glue->element) : nullptr;
        const auto* input = element ? element->as<ConstructionBody>() : nullptr;
        names.push_back(input && plane::asName(input->name) == input->name ? input->name
                                                                           : '$' + std::to_string(names.size() + 1));
    }

    Term term = construction.definition.value_or(Term::of(plane::fromPage(construction.at)));
    if (!axes.empty())
        term = typedWithin(scene.valueAt({axes}), std::move(term), construction.sort, axesOf(construction) == axes);
    // A free point has come from the page's units, which leave their rounding in its last digits.
    std::string text = plane::spelled(term, names, construction.isFreePoint() ? decimals.value_or(12) : decimals);
    if (plane::asName(construction.name) != construction.name)
        return text;
    return construction.name + (construction.sort == plane::Sort::Function ? "(x) = " : " = ") + text;
}

bool countsInAxes(const Term& term, plane::Sort sort, const plane::Value& axes)
{
    if (sort == plane::Sort::Axes || sort == plane::Sort::Interval)
        return false;
    const bool hasOtherUnits = axes.as<plane::Axes>() && !axes.as<plane::Axes>()->placed.onlyMoves();
    const bool mayMeasure = term.contains([](const Term& each) { return each.form == Term::Form::Input; }) &&
                            !term.word.starts_with("Intersect") && !term.calls("Point");
    return plane::needsOrigin(term, sort) || (hasOtherUnits && mayMeasure);
}

Term typedWithin(const plane::Value& axes, Term term, plane::Sort sort, bool isInThem)
{
    if (!countsInAxes(term.core(), sort, axes))
        return term;
    if (term.calls("in"))
        return isInThem ? term.core() : term;
    return Term::call("in", {std::move(term), Term::of(Point{})});
}

Id axesOf(const ConstructionBody& construction)
{
    if (!construction.definition || !construction.definition->calls("in"))
        return {};
    const Term& system = construction.definition->arguments.back();
    return system.form == Term::Form::Input ? construction.inputs[system.input].value_or(Glue{}).element : Id{};
}

} // namespace nearside
