#include "core/scene/constructed.h"

#include "core/plane/evaluation.h"
#include "core/plane/values.h"
#include "core/scene/contours.h"

namespace nearside {
namespace {

using plane::Sort;

plane::Value valueOnPage(const Element& element, const Resolved& resolved)
{
    if (const auto* shape = element.as<ShapeBody>(); shape && shape->shape == "ellipse" && shape->outline.empty()) {
        const Frame& frame = shape->frame;
        const Arc arc = Arc::ellipse(frame.centre(), {frame.width / 2, -frame.height / 2}, frame.rotation);
        return {plane::isCircular(arc) ? Sort::Circle : Sort::Ellipse, arc};
    }
    const std::optional<Contour> contour = contourOf(element, resolved);
    if (!contour)
        return {Sort::Polygon};
    return contour->segments.size() == 1 ? plane::valueOf(contour->segments.front())
                                         : plane::Value{Sort::Polygon, *contour};
}

} // namespace

plane::Value valueOfPlain(const Element& element, const Resolved& resolved)
{
    return plane::transformed(valueOnPage(element, resolved), plane::fromPage);
}

plane::Value valueAt(const Page& page, const ResolvedValues& values, const Glue& glue)
{
    const std::optional<Slot> slot = page.elements.slotOf(glue.element);
    if (!slot)
        return {};
    if (const auto* constructed = std::get_if<Constructed>(&values[*slot]))
        return constructed->value;
    const plane::Value value =
        glue.floats() ? valueOfPlain(page.elements[*slot], values[*slot])
                      : plane::Value{Sort::Point, plane::fromPage(values.attachmentTo(page, *slot, glue).aim())};
    return values.exists(*slot) ? value : plane::Value{value.sort};
}

plane::Value valueOf(const Page& page, const ResolvedValues& values, const ConstructionBody& construction)
{
    if (construction.isFreePoint())
        return {Sort::Point, plane::fromPage(construction.at)};
    std::vector<plane::Value> inputs;
    inputs.reserve(construction.inputs.size());
    for (const std::optional<Glue>& glue : construction.inputs)
        if (!glue || !inputs.emplace_back(valueAt(page, values, *glue)).exists())
            return {construction.sort};
    try {
        // A sort may change with a plain input's, as when a circle is stretched. But a point is a point for good.
        plane::Value value = plane::evaluate(*construction.definition, inputs);
        return (value.sort == Sort::Point) == (construction.sort == Sort::Point) ? value
                                                                                 : plane::Value{construction.sort};
    } catch (const plane::Mistake&) {
        return {construction.sort};
    }
}

std::optional<Transform> toAxesOf(const Page& page, const ResolvedValues& values, const ConstructionBody& construction)
{
    std::optional<Transform> inherited;
    for (const std::optional<Glue>& glue : construction.inputs) {
        const std::optional<Slot> slot = glue ? page.elements.slotOf(glue->element) : std::nullopt;
        const auto* input = slot ? std::get_if<Constructed>(&values[*slot]) : nullptr;
        if (const auto* axes = input ? input->value.as<plane::Axes>() : nullptr)
            return axes->placed.inverse();
        if (input && !inherited)
            inherited = input->toAxes;
    }
    return inherited;
}

} // namespace nearside
