#include "core/constructing/workbench.h"

#include "core/constructing/common_points.h"
#include "core/document/coordinates.h"
#include "core/document/definition_rings.h"
#include "core/document/validity.h"
#include "core/plane/values.h"

namespace nearside {
namespace {

using plane::Sort;

/// Letters of one width in bytes, or with a width of 0 a word that takes numbers.
struct Alphabet {
    plane::Sorts sorts;
    std::string_view letters;
    std::size_t width = 1;

    [[nodiscard]] std::string nameAt(std::size_t index) const
    {
        if (width == 0)
            return std::string(letters) + std::to_string(index + 1);
        const std::size_t count = letters.size() / width;
        const std::string letter(letters.substr(index % count * width, width));
        return index < count ? letter : letter + '_' + std::to_string(index / count);
    }
};

// The small letters go without e, x and y, which mean something already.
constexpr auto alphabets = std::to_array<Alphabet>({
    {{Sort::Point}, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    {{Sort::Angle}, "αβγδεφψω", 2},
    {plane::curves, "fghpq"},
    {{Sort::Vector}, "uvw"},
    {plane::conics, "cdk"},
    {plane::straights | plane::numbers, "abcdghjklmnpqrst"},
    {{Sort::Polygon}, "poly", 0},
    {{Sort::Region}, "region", 0},
    {{Sort::Axes}, "axes", 0},
});

/// Null for a mark or a text.
const Alphabet* alphabetOf(Sort sort)
{
    const auto* found = std::ranges::find_if(alphabets, [&](const Alphabet& each) { return each.sorts.has(sort); });
    return found == alphabets.end() ? nullptr : found;
}

} // namespace

Element& Workbench::addFreePoint(Point onPage, std::string name)
{
    return place({.name = std::move(name), .at = onPage}, {Sort::Point, plane::fromPage(onPage)});
}

Element& Workbench::add(Recipe recipe, std::string name)
{
    recipe = toldFromCommonPoint(std::move(recipe), *this);
    plane::Value value = valueOf(recipe);
    ConstructionBody body{.sort = value.sort,
                          .name = std::move(name),
                          .definition = std::move(recipe.term),
                          .inputs = {recipe.inputs.begin(), recipe.inputs.end()},
                          .caption = ConstructionBody::usualCaption(value.sort)};
    const auto* amount = value.as<plane::Amount>();
    body.hidden = value.sort == Sort::Number || (value.sort == Sort::Angle && amount && !amount->place);
    return place(std::move(body), std::move(value));
}

Element& Workbench::place(ConstructionBody body, plane::Value value)
{
    if (!body.isWithinLimits())
        throw plane::Mistake(0, "this lies beyond the edge of the page, or its nesting is too deep");
    body.normalise();
    if (body.name.empty())
        body.name = freshName(body.sort);
    Id id = scene_ ? randomId() : body.name;
    for (std::size_t number = made_.size(); id.empty() || entries_.contains(id); ++number)
        id = std::string(nameOf(body.sort)) + '-' + std::to_string(number + 1);
    if (!body.name.empty())
        ids_[body.name] = id;
    const Shared<Style>& style = usualStyleOf(body.sort);
    Element& element = made_.emplace_back(Element{id, Shared(std::move(body)), style});
    entries_[id] = {&element, std::move(value)};
    return element;
}

void Workbench::learnNames()
{
    if (!scene_ || std::exchange(knowsNames_, true))
        return;
    for (const Element& element : scene_->page().elements.all())
        if (const auto* construction = element.as<ConstructionBody>(); construction && !construction->name.empty())
            ids_.emplace(construction->name, element.id);
}

std::string Workbench::freshName(Sort sort)
{
    const Alphabet* alphabet = alphabetOf(sort);
    if (!alphabet)
        return {};
    learnNames();
    for (std::size_t& tried = namesTried_[alphabet->letters];; ++tried)
        if (std::string name = alphabet->nameAt(tried); !ids_.contains(name) && !reserved_.contains(name))
            return name;
}

const Element* Workbench::named(const std::string& name)
{
    learnNames();
    const auto found = ids_.find(name);
    return found == ids_.end() ? nullptr : find(found->second);
}

const Element* Workbench::find(const Id& id) const
{
    if (const auto found = entries_.find(id); found != entries_.end())
        return found->second.element;
    return scene_ ? scene_->page().elements.find(id) : nullptr;
}

void Workbench::update(const Id& id)
{
    auto& [element, value] = entries_.at(id);
    const ConstructionBody& body = *element->as<ConstructionBody>();
    if (body.inputs.empty())
        value = plane::evaluate(body.definition.value_or(plane::Term::of(plane::fromPage(body.at))), {});
}

plane::Scope Workbench::scope()
{
    return {[this](const std::string& name) -> std::optional<Sort> {
        const Element* element = named(name);
        return element ? std::optional(element->as<ConstructionBody>()->sort) : std::nullopt;
    }};
}

Recipe Workbench::recipeOf(plane::Statement statement)
{
    Recipe recipe(std::move(statement.term));
    for (const std::string& name : statement.inputs)
        recipe.inputs.push_back({named(name)->id});
    return recipe;
}

plane::Value Workbench::valueOf(const Recipe& recipe) const
{
    std::vector<plane::Value> inputs;
    for (const Glue& glue : recipe.inputs) {
        const auto own = entries_.find(glue.element);
        inputs.push_back(own != entries_.end() ? own->second.value : scene_ ? scene_->valueAt(glue) : plane::Value{});
    }
    return plane::evaluate(recipe.term, inputs);
}

/// Lets `made` take the place of `old`, with its looks. Nothing changes if that would leave the page unsound.
void Workbench::redefine(Element& made, const Element& old)
{
    const ConstructionBody& before = *old.as<ConstructionBody>();
    ConstructionBody body = *made.as<ConstructionBody>();
    Element result = old;
    if (body.sort == before.sort) {
        ConstructionBody kept = before;
        kept.name = body.name;
        kept.definition = std::move(body.definition);
        kept.inputs = std::move(body.inputs);
        kept.at = kept.isFreePoint() ? body.at : before.at;
        kept.hidden = before.hidden && !body.slider;
        kept.slider = body.slider ? body.slider : kept.inputs.empty() ? before.slider : std::nullopt;
        body = std::move(kept);
    } else {
        result.style = made.style;
    }
    result.body = Shared(std::move(body));
    normalise(result);

    plane::Value value = entries_.at(made.id).value;
    checkRedefinition(result, value);
    entries_.erase(made.id);
    if (const auto own = entries_.find(old.id); own != entries_.end())
        own->second.element->id.clear(); // `change` skips it.
    ids_.erase(result.as<ConstructionBody>()->name == before.name ? "" : before.name);
    made = std::move(result);
    ids_[made.as<ConstructionBody>()->name] = made.id;
    entries_[made.id] = {&made, std::move(value)};
}

void Workbench::checkRedefinition(const Element& element, const plane::Value& value) const
{
    Page page = scene_ ? scene_->page() : Page{};
    for (const Element& each : made_)
        if (!each.id.empty())
            page.elements.put(each);
    const Slot slot = page.elements.put(element);
    if (const std::vector<Slot> ring = ringOfDefinitions(page, {&slot, 1}); !ring.empty())
        throw plane::Mistake(0, describeRing(page, ring));

    if (!scene_ || value.sort == scene_->valueAt({element.id}).sort)
        return;
    for (const Slot dependent : scene_->dependentsOf(element.id)) {
        const auto* construction = (*scene_)[dependent].as<ConstructionBody>();
        if (!construction || !std::ranges::all_of(construction->inputs, &std::optional<Glue>::has_value))
            continue;
        std::vector<plane::Value> inputs;
        inputs.reserve(construction->inputs.size());
        for (const std::optional<Glue>& glue : construction->inputs)
            inputs.push_back(glue->element == element.id ? value : scene_->valueAt(*glue));
        std::optional<Sort> sort;
        try {
            sort = plane::evaluate(*construction->definition, inputs).sort;
        } catch (const plane::Mistake&) {
            sort.reset();
        }
        if (sort != construction->sort)
            throw plane::Mistake(
                0, "it must stay of its sort, since " +
                       inQuotes(construction->name.empty() ? nameOf(construction->sort) : construction->name) +
                       " is built on it");
    }
}

Change Workbench::change(const Destination& destination) const
{
    std::vector<Element> added;
    std::vector<const Element*> redefined;
    for (const Element& element : made_) {
        if (scene_->page().elements.find(element.id))
            redefined.push_back(&element);
        else if (!element.id.empty())
            added.push_back(element);
    }
    Change change = addElements(*scene_, std::move(added), destination);
    for (const Element* element : redefined)
        change.replace(*scene_->page().elements.find(element->id), *element);
    return change;
}

} // namespace nearside
