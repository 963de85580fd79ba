#include "core/edit/renumbering.h"

#include "core/edit/amendment.h"
#include "core/plane/evaluation.h"
#include "core/plane/paths.h"
#include "core/scene/constructed.h"

namespace nearside {
namespace {

using plane::Term;
using plane::Value;

bool countsOtherwise(const Element& before, const Element& after)
{
    if (const auto* from = before.as<PathBody>(); from && after.as<PathBody>())
        return from->points.size() != after.as<PathBody>()->points.size();
    const auto* from = before.as<LineBody>();
    const auto* to = after.as<LineBody>();
    return from && to && from->isSegment() && to->isSegment() && from->ends != to->ends &&
           from->ends == to->ends.reversed();
}

/// A point, or the start of a side.
std::optional<Point> startOf(const Value& value)
{
    if (const auto* line = value.as<Line>())
        return line->startPoint;
    if (const auto* arc = value.as<Arc>())
        return arc->pointAt(0);
    return value.as<Point>() ? std::optional(*value.as<Point>()) : std::nullopt;
}

/// `old` with the numbers for which its parts come out, from the inputs `after`, nearest to where they did `before`.
Term renumbered(const Term& old, std::span<const Value> before, std::span<const Value> after)
{
    Term term = old;
    if (old.calls("in"))
        return term;
    for (Term& argument : term.arguments)
        argument = renumbered(argument, before, after);
    const bool counts = term.calls("Vertex") || term.calls("Side") || term.calls("Point") ||
                        (term.calls("Intersect") && term.arguments.size() == 3);
    const std::optional<Point> was = counts && term.arguments.back().form == Term::Form::Number
                                         ? startOf(plane::evaluate(old, before))
                                         : std::nullopt;
    const auto distance = [&] {
        return startOf(plane::evaluate(term, after)).value_or(Point{INFINITY, 0}).distanceTo(*was);
    };
    if (!was || distance() <= touching)
        return term;

    const Value counted = plane::evaluate(term.arguments.front(), after);
    double& number = term.arguments.back().number;
    if (term.calls("Point")) {
        number = counted.exists() ? plane::fractionNearest(counted, *was) : number;
        return term;
    }
    // One corner has come or gone, or two ends have changed places.
    std::pair best{distance(), number};
    for (const double tried : {number - 1, number + 1}) {
        number = tried;
        best = std::min(best, {distance(), tried});
    }
    number = best.second;
    return term;
}

bool recounts(const Edit<Element>& edit)
{
    return edit.before && edit.after && countsOtherwise(*edit.before, *edit.after);
}

Term renumberedDefinitionOf(const ConstructionBody& construction, Amendment& amendment, const Scene& scene)
{
    std::vector<Value> before;
    std::vector<Value> after;
    for (const std::optional<Glue>& glue : construction.inputs) {
        const Edit<Element>* edit = glue && glue->floats() ? amendment.editOf(glue->element) : nullptr;
        const bool isRecounted = edit && recounts(*edit);
        before.push_back(isRecounted ? valueOfPlain(*edit->before) : scene.valueAt(glue.value_or(Glue{})));
        after.push_back(isRecounted ? valueOfPlain(*edit->after) : before.back());
    }
    try {
        return renumbered(*construction.definition, before, after);
    } catch (const plane::Mistake&) {
        return *construction.definition; // It has no value on one side or the other, and so no place to keep.
    }
}

} // namespace

void keepConstructedPlaces(Change& change, const Page& page, const Scene& scene)
{
    std::vector<Slot> dependents;
    for (const Edit<Element>& edit : change.elements)
        if (recounts(edit))
            std::ranges::copy(scene.dependentsOf(edit.id()), std::back_inserter(dependents));
    Amendment amendment(change, page);
    for (const Slot slot : dependents) {
        const Element* dependent = page.elements.find(scene[slot].id);
        const auto* construction = dependent ? dependent->as<ConstructionBody>() : nullptr;
        if (!construction || construction->isFreePoint() || amendment.editOf(dependent->id))
            continue;
        if (Term term = renumberedDefinitionOf(*construction, amendment, scene); term != *construction->definition)
            amendment.edited(dependent->id).edit<ConstructionBody>().definition = std::move(term);
    }
}

} // namespace nearside
