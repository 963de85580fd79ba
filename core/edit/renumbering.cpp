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

} // namespace

void keepConstructedPlaces(Change& change, const Page& page, const Scene& scene)
{
    std::vector<Edit<Element>> recounted;
    std::ranges::copy_if(change.elements, std::back_inserter(recounted), [](const Edit<Element>& edit) {
        return edit.before && edit.after && countsOtherwise(*edit.before, *edit.after);
    });
    Amendment amendment(change, page);
    for (const Edit<Element>& edit : recounted) {
        for (const Slot slot : scene.dependentsOf(edit.id())) {
            const Element* dependent = page.elements.find(scene[slot].id);
            const auto* construction = dependent ? dependent->as<ConstructionBody>() : nullptr;
            if (!construction || amendment.editOf(dependent->id))
                continue;
            std::vector<Value> before;
            std::vector<Value> after;
            for (const std::optional<Glue>& glue : construction->inputs) {
                const Edit<Element>* own = glue && glue->floats() ? amendment.editOf(glue->element) : nullptr;
                const bool isRecounted = own && own->before && own->after && countsOtherwise(*own->before, *own->after);
                before.push_back(isRecounted ? valueOfPlain(*own->before) : glue ? scene.valueAt(*glue) : Value{});
                after.push_back(isRecounted ? valueOfPlain(*own->after) : before.back());
            }
            try {
                if (Term term = renumbered(*construction->definition, before, after); term != *construction->definition)
                    amendment.edited(dependent->id).edit<ConstructionBody>().definition = std::move(term);
            } catch (const plane::Mistake&) {
                continue; // It has no value on one side or the other, and so no place to keep.
            }
        }
    }
}

} // namespace nearside
