#include "core/figure/outline.h"

#include "core/figure/kinds/all.h"
#include "core/figure/placed_shape.h"

namespace nearside {

Path outlineOf(const Element& element, const Resolved& resolved)
{
    return kinds::visitDrawn(element, resolved, [](const auto& drawn) { return kinds::outlineOf(drawn); });
}

Rect boxOf(const Element& element, const Resolved& resolved)
{
    return kinds::visitDrawn(element, resolved, [](const auto& drawn) { return kinds::boxOf(drawn); });
}

std::vector<Point> portsOf(const Element& element)
{
    return kinds::visitDrawn(element, {}, [](const auto& drawn) { return kinds::portsOf(drawn); });
}

bool isContainer(const Element& element)
{
    const auto* shape = element.as<ShapeBody>();
    return shape && (shape->container || kindOf(*shape).role == ShapeRole::Container);
}

bool isFreeText(const Element& element)
{
    return roleOf(element) == ShapeRole::FreeText;
}

} // namespace nearside
