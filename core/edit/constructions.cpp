#include "core/edit/constructions.h"

#include "core/document/coordinates.h"
#include "core/document/references.h"
#include "core/plane/evaluation.h"

#include <unordered_map>
#include <unordered_set>

namespace nearside {
namespace {

using plane::Sort;

/// The constructions that the one in `slot` is built on directly. None for any other element.
std::vector<Slot> constructedInputsOf(const Scene& scene, Slot slot)
{
    std::vector<Slot> inputs;
    if (scene[slot].kind() == Kind::Construction)
        forEachReference(scene[slot], [&](const Glue& glue, std::size_t) {
            if (const auto input = scene.page().elements.slotOf(glue.element);
                input && scene[*input].kind() == Kind::Construction)
                inputs.push_back(*input);
        });
    return inputs;
}

/// The selection and all that `next(slot)` leads to from there, however far.
Selection spreadFrom(const Selection& selection, const std::function<std::vector<Slot>(Slot)>& next)
{
    std::vector<Slot> all = selection;
    std::unordered_set<Slot> added;
    for (std::size_t i = 0; i < all.size(); ++i)
        for (const Slot slot : next(all[i]))
            if (!includes(selection, slot) && added.insert(slot).second)
                all.push_back(slot);
    return added.empty() ? selection : selectionOf(std::move(all));
}

const ConstructionBody& constructionAt(const Scene& scene, Slot slot)
{
    return *scene[slot].as<ConstructionBody>();
}

/// True for a helper that nobody would think to select: it is hidden, or does not exist at the moment.
bool isOutOfSight(const Scene& scene, Slot slot)
{
    return !scene.isHidden(slot) && (constructionAt(scene, slot).hidden || !scene.exists(slot));
}

/// True for a text or a number that is shown where it was put.
bool hasOwnPlace(const plane::Value& value)
{
    return (value.as<plane::Words>() && !value.as<plane::Words>()->place) ||
           (value.as<plane::Amount>() && !value.as<plane::Amount>()->place);
}

/// True for a figure that stands on free points alone, whatever numbers it takes besides.
bool standsOnFreePoints(const Scene& scene, Slot slot)
{
    const auto isFixed = [&](const Id& id) {
        const auto* input = scene.page().elements.find(id)->as<ConstructionBody>();
        return !input || !(input->isFreePoint() || plane::numbers.has(input->sort));
    };
    const Sort sort = constructionAt(scene, slot).sort;
    return (plane::paths | plane::areas).has(sort) && !refersToAny(scene[slot], isFixed);
}

/// A definition that has no value, or would grow too large, stays as it is.
plane::Term fixedDefinitionOf(const Scene& scene, const ConstructionBody& construction,
                              const std::function<bool(const Id&)>& isLost)
{
    std::vector<plane::Value> inputs;
    inputs.reserve(construction.inputs.size());
    for (const std::optional<Glue>& glue : construction.inputs)
        inputs.push_back(glue ? scene.valueAt(*glue) : plane::Value{});
    const auto isFixed = [&](std::size_t index) {
        return construction.inputs[index] && isLost(construction.inputs[index]->element);
    };
    try {
        plane::Term fixed = plane::withLiterals(*construction.definition, inputs, isFixed);
        return fixed.isWithinLimits() ? fixed : *construction.definition;
    } catch (const plane::Mistake&) {
        return *construction.definition;
    }
}

} // namespace

Selection withAllBuiltOn(const Scene& scene, const Selection& selection)
{
    return spreadFrom(selection, [&](Slot slot) {
        std::vector<Slot> dependents = scene.dependentsOf(scene[slot].id);
        // A plain line is only set free, unless it has vanished with its point, and so has no place to stay.
        std::erase_if(dependents, [&](Slot dependent) {
            return (scene[dependent].kind() != Kind::Construction && scene.exists(slot)) ||
                   scene.page().isLocked(scene[dependent]);
        });
        return dependents;
    });
}

Selection withHelpers(const Scene& scene, const Selection& selection)
{
    return spreadFrom(selection, [&](Slot slot) {
        std::vector<Slot> inputs = constructedInputsOf(scene, slot);
        std::erase_if(inputs, [&](Slot input) {
            const bool isCorner = constructionAt(scene, input).sort == Sort::Point && !scene.isHidden(input) &&
                                  constructionAt(scene, slot).sort != Sort::Point && includes(selection, slot);
            return !isCorner && !isOutOfSight(scene, input);
        });
        return inputs;
    });
}

Selection withFreePoints(const Scene& scene, const Selection& selection)
{
    const bool isOneThing = selection.size() == 1;
    Selection moving = spreadFrom(selection, [&](Slot slot) {
        std::vector<Slot> inputs = constructedInputsOf(scene, slot);
        const bool takesPoints = !inputs.empty() && includes(selection, slot) && standsOnFreePoints(scene, slot);
        std::erase_if(inputs, [&](Slot input) {
            const bool goesAlong = (takesPoints && constructionAt(scene, input).isFreePoint()) ||
                                   (!isOneThing && isOutOfSight(scene, input));
            return !goesAlong || scene.page().isLocked(scene[input]);
        });
        return inputs;
    });
    Selection staying = heldBackAmong(scene, moving);
    std::erase_if(staying, [&](Slot slot) { return hasOwnPlace(scene.valueAt({scene[slot].id})); });
    std::erase_if(moving, [&](Slot slot) { return includes(staying, slot); });
    return moving;
}

Selection heldBackAmong(const Scene& scene, const Selection& moving)
{
    const auto isNumber = [&](Slot slot) {
        return scene[slot].kind() == Kind::Construction && plane::numbers.has(constructionAt(scene, slot).sort);
    };
    const auto staysBehind = [&](const Id& id) {
        const Slot input = *scene.page().elements.slotOf(id);
        return !includes(moving, input) && !isNumber(input);
    };
    Selection held;
    std::ranges::copy_if(moving, std::back_inserter(held), [&](Slot slot) {
        return scene[slot].kind() == Kind::Construction && refersToAny(scene[slot], staysBehind);
    });
    return spreadFrom(held, [&](Slot slot) {
        std::vector<Slot> next = isNumber(slot) ? std::vector<Slot>{} : scene.dependentsOf(scene[slot].id);
        std::erase_if(next,
                      [&](Slot each) { return scene[each].kind() != Kind::Construction || !includes(moving, each); });
        return next;
    });
}

Element withInputsFixed(const Scene& scene, Slot slot, const std::function<bool(const Id&)>& isLost)
{
    Element element = scene[slot];
    if (!refersToAny(element, isLost))
        return element;
    auto& construction = element.edit<ConstructionBody>();
    const auto* point = std::get<Constructed>(scene.resolved(slot)).value.as<Point>();
    if (point && !refersToAny(scene[slot], std::not_fn(isLost))) {
        construction.at = tidied(plane::toPage(*point));
        construction.definition.reset();
    } else {
        construction.definition = fixedDefinitionOf(scene, construction, isLost);
        for (std::optional<Glue>& glue : construction.inputs)
            if (glue && isLost(glue->element))
                glue.reset();
    }
    construction.normalise();
    return element;
}

void renameTwins(const Page& page, std::span<Element> arriving)
{
    const auto nameOf = [](const Element& element) {
        const auto* construction = element.as<ConstructionBody>();
        return construction ? std::string_view(construction->name) : std::string_view();
    };
    if (std::ranges::all_of(arriving, &std::string_view::empty, nameOf))
        return;
    std::unordered_set<std::string> taken;
    for (const Element& element : page.elements.all())
        if (!nameOf(element).empty())
            taken.emplace(nameOf(element));
    std::vector<Element*> twins;
    for (Element& element : arriving)
        if (!nameOf(element).empty() && !taken.emplace(nameOf(element)).second)
            twins.push_back(&element);
    std::unordered_map<std::string, int> lastTried;
    for (Element* twin : twins) {
        std::string& name = twin->edit<ConstructionBody>().name;
        const std::string stem = name.substr(0, name.find_first_of("_'"));
        const std::string primes = name.substr(name.find_last_not_of('\'') + 1);
        do
            name = stem + '_' + std::to_string(++lastTried[stem + primes]) + primes;
        while (!taken.insert(name).second);
    }
}

} // namespace nearside
