#include "ui/tools/pointed_contours.h"

namespace nearside {
namespace {

std::vector<Hit> strokesAt(const ToolContext& context, Point point)
{
    std::vector<Hit> hits = pick(context.scene(), point, context.reach());
    std::erase_if(hits, [](const Hit& hit) { return !hit.onStroke; });
    return hits;
}

} // namespace

std::vector<PointedContour> contoursAt(const ToolContext& context, Point point, ContourSource contourOf)
{
    constexpr std::size_t most = 8;
    std::vector<PointedContour> found;
    for (const Hit& hit : strokesAt(context, point))
        if (auto contour = found.size() < most ? contourOf(context.scene(), hit.slot) : std::nullopt)
            found.push_back({hit.slot, std::move(*contour)});
    return found;
}

void explainNoContourAt(const ToolContext& context, Point point)
{
    const std::vector<Hit> hits = strokesAt(context, point);
    if (hits.empty())
        return;
    emit context.editor.refused(
        plainContourOf(context.scene(), hits.front().slot)
            ? ToolContext::tr("That is locked.")
            : ToolContext::tr("This tool works on lines, arcs, polylines, rectangles and circles."));
}

} // namespace nearside
