#include "ui/tools/kinds/handling.h"

namespace nearside::kinds {

void addPointHandles(std::vector<Handle>& handles, Slot slot, const Polyline& points)
{
    for (std::size_t i = 0; i < points.size(); ++i)
        handles.push_back({Handle::Role::Point, points[i], slot, i});
}

void addMiddleHandles(std::vector<Handle>& handles, const ToolContext& context, Handle::Role role,
                      const Polyline& points, const Polyline& track)
{
    const Slot slot = context.editor.selection().front();
    const Figure figure = context.scene().figure(slot);
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const Line stretch{points[i], points[i + 1]};
        const Point at = nearestStation(track, stretch.pointAt(0.5)).point;
        const auto coversIt = [&](const PlacedText& text) { return text.box.contains(text.toPage.inverse()(at)); };
        if (stretch.length() >= 36 * context.pixel && std::ranges::none_of(figure.texts, coversIt))
            handles.push_back({role, at, slot, i, stretch.vector().unit().perpendicular()});
    }
}

Point offCorner(const ToolContext& context, const Frame& frame, Point corner)
{
    return frame.at(corner) + frame.toPage()((corner - Point{0.5, 0.5}).unit()) * 22 * context.pixel;
}

} // namespace nearside::kinds
