#include "core/constructing/operands.h"

#include "core/plane/evaluation.h"

namespace nearside {
namespace {

using plane::Sort;

/// The points that the element is drawn through, if its definition is `command` with points that have names, and
/// perhaps a number after them.
std::vector<Slot> pointsGivenTo(const Scene& scene, Slot slot, std::string_view command)
{
    const auto* construction = scene[slot].as<ConstructionBody>();
    if (!construction || !construction->definition || !construction->definition->core().calls(command))
        return {};
    std::vector<Slot> points;
    for (const plane::Term& argument : construction->definition->core().arguments) {
        const std::optional<Glue> glue =
            argument.form == plane::Term::Form::Input ? construction->inputs[argument.input] : std::nullopt;
        if (!glue || !glue->floats() || scene.valueAt(*glue).sort != Sort::Point)
            break;
        points.push_back(*scene.page().elements.slotOf(glue->element));
    }
    return points;
}

Operand operandOrItsTwin(const Scene& scene, Recipe recipe)
{
    const Element* twin = twinOf(scene, recipe);
    return twin ? operandAt(scene, *scene.page().elements.slotOf(twin->id)) : operandOf(scene, std::move(recipe));
}

} // namespace

Operand operandOf(const Scene& scene, Recipe recipe)
{
    std::vector<plane::Value> inputs;
    inputs.reserve(recipe.inputs.size());
    for (const Glue& glue : recipe.inputs)
        inputs.push_back(scene.valueAt(glue));
    try {
        plane::Value value = plane::evaluate(recipe.term, inputs);
        return {std::move(recipe), std::move(value)};
    } catch (const plane::Mistake&) {
        return {std::move(recipe)};
    }
}

Operand operandAt(const Scene& scene, Slot slot)
{
    return {scene[slot].id, scene.valueAt({scene[slot].id}), slot};
}

Recipe partOf(const ConstructionBody& construction, const plane::Term& term)
{
    Recipe part = term;
    part.term.editInputs([&](plane::Term& input) { input = part.adopt(*construction.inputs[input.input]); });
    return part;
}

Id elementIn(const Recipe& recipe)
{
    const bool isBare = recipe.term.form == plane::Term::Form::Input && recipe.inputs[recipe.term.input].floats();
    return isBare ? recipe.inputs[recipe.term.input].element : Id{};
}

bool isDefinedBy(const Element& element, const Recipe& recipe)
{
    const auto* construction = element.as<ConstructionBody>();
    return construction && construction->definition == recipe.term &&
           std::ranges::equal(construction->inputs, recipe.inputs);
}

const Element* twinOf(const Scene& scene, const Recipe& recipe)
{
    if (const Id named = elementIn(recipe); !named.empty())
        return scene.page().elements.find(named);
    if (!recipe.inputs.empty())
        for (const Slot slot : scene.dependentsOf(recipe.inputs.front().element))
            if (isDefinedBy(scene[slot], recipe))
                return &scene[slot];
    return nullptr;
}

Operand cornerOf(const Scene& scene, const Operand& polygon, std::size_t index)
{
    const Contour& contour = polygon.contour();
    if (contour.closed)
        index %= contour.segments.size();
    if (const std::vector<Slot> given = pointsGivenTo(scene, *polygon.slot, "Polygon"); index < given.size())
        return operandAt(scene, given[index]);
    return operandOrItsTwin(scene, Recipe::call("Vertex", {polygon.recipe, static_cast<double>(index + 1)}));
}

std::vector<Operand> cornersOf(const Scene& scene, const Operand& polygon)
{
    std::vector<Operand> corners;
    corners.reserve(polygon.contour().segments.size());
    for (std::size_t i = 0; i < polygon.contour().segments.size(); ++i)
        corners.push_back(cornerOf(scene, polygon, i));
    return corners;
}

Operand sideOf(const Scene& scene, const Operand& polygon, std::size_t index)
{
    const Operand start = cornerOf(scene, polygon, index);
    const Operand end = cornerOf(scene, polygon, index + 1);
    const bool isNamed = start.slot && end.slot && polygon.contour().segments[index].isStraight();
    Operand side = operandOf(scene, isNamed ? Recipe::call("Segment", {start.recipe, end.recipe})
                                            : Recipe::call("Side", {polygon.recipe, static_cast<double>(index + 1)}));
    side.slot = polygon.slot;
    side.side = index;
    return side;
}

std::array<Operand, 2> endsOf(const Scene& scene, const Operand& stroke)
{
    if (stroke.side) {
        const Operand polygon = operandAt(scene, *stroke.slot);
        return {cornerOf(scene, polygon, *stroke.side), cornerOf(scene, polygon, *stroke.side + 1)};
    }
    for (const std::string_view command : {"Segment", "Vector", "Ray", "Line"})
        if (const auto given = stroke.slot ? pointsGivenTo(scene, *stroke.slot, command) : std::vector<Slot>{};
            given.size() == 2)
            return {operandAt(scene, given.front()), operandAt(scene, given.back())};
    const auto at = [&](std::string_view command, double where) {
        return operandOrItsTwin(scene, Recipe::call(command, {stroke.recipe, where}));
    };
    switch (stroke.value.sort) {
    case Sort::Segment: return {at("Vertex", 1), at("Vertex", 2)};
    case Sort::Ray: return {at("Point", 0), at("Point", 0.5)};
    case Sort::Line: return {at("Point", 0.5), at("Point", 0.75)};
    default: return {at("Point", 0), at("Point", 1)};
    }
}

Recipe wholeLineOf(const Scene& scene, const Operand& straight)
{
    if (straight.value.sort == Sort::Line)
        return straight.recipe;
    const auto [start, end] = endsOf(scene, straight);
    return start.slot && end.slot ? Recipe::call("Line", {start.recipe, end.recipe})
                                  : Recipe::call("Line", {straight.recipe});
}

std::array<Operand, 2> stretchOf(const Scene& scene, const Operand& straight)
{
    std::array<Operand, 2> ends = endsOf(scene, straight);
    const Locus locus = Locus::line(straight.line().startPoint, straight.line().vector());
    const auto along = [&](Point point) { return locus.direction.dot(point - straight.pointedAt); };
    const bool isEndless = straight.value.sort == Sort::Line || straight.value.sort == Sort::Ray;
    std::array<double, 2> room{-along(straight.line().startPoint), along(straight.line().endPoint)};
    if (isEndless)
        room.fill(std::numeric_limits<double>::infinity());
    const Rect area = isEndless ? scene.reach(*straight.slot) : plane::toPage(straight.line().bounds());
    for (const Slot slot : scene.unsortedIn(area)) {
        const auto* constructed = std::get_if<Constructed>(&scene.resolved(slot));
        const Point* point = constructed ? constructed->value.as<Point>() : nullptr;
        if (!point || locus.distanceTo(*point) > touching)
            continue;
        if (const std::size_t end = along(*point) > 0 ? 1 : 0; std::abs(along(*point)) < room[end] - touching) {
            room[end] = std::abs(along(*point));
            ends[end] = operandAt(scene, slot);
        }
    }
    return ends;
}

bool isPlainPolygon(const plane::Value& value)
{
    const Contour* contour = value.as<Contour>();
    return contour && contour->closed && std::ranges::all_of(contour->segments, &Segment::isStraight);
}

} // namespace nearside
