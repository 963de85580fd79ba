#include "core/scene/covering.h"

#include "core/document/references.h"
#include "core/figure/figure.h"
#include "core/figure/outline.h"
#include "core/figure/path_cutting.h"

namespace nearside {

bool mayBlackOut(const Element& element, double width)
{
    constexpr double broadStroke = 6;
    constexpr std::size_t scribblePoints = 8;
    const auto* path = element.as<PathBody>();
    return width >= broadStroke || (path && path->points.size() >= scribblePoints);
}

bool seemsToHide(const Element& cover, const Rect& box)
{
    const Style& style = *cover.style;
    if (cover.labelCount() > 0 || style.opacity < 1 || hasReferences(cover) || hasOwnText(cover) || isContainer(cover))
        return false;
    if (isOpenStroke(cover))
        return style.stroke.visible() && mayBlackOut(cover, style.width) &&
               crosses(outlineOf(cover), box.grown(style.width / 2), {});
    if (cover.kind() != Kind::Image && (isFreeText(cover) || style.fill.alpha < 255))
        return false;
    const bool isDark = std::max({style.fill.red, style.fill.green, style.fill.blue}) < 96;
    const bool isBlot = isDark || !style.stroke.visible() || style.width == 0 || style.stroke == style.fill;
    const Rect bounds = boxOf(cover);
    return isBlot ? bounds.intersects(box) : bounds.encloses(box);
}

} // namespace nearside
