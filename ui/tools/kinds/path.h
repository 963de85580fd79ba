#pragma once

#include "ui/tools/kinds/handling.h"

namespace nearside::kinds {

/// With more than this, as from the pen, a path shows its points only once zoom has spread them out.
inline constexpr std::size_t fewPoints = 24;

/// True if handles on the points would leave nowhere to drag the path by. Zooming in spreads them out.
inline bool isTooCrowded(const PathBody& path, double pixel)
{
    const Polyline& points = path.points;
    if (points.size() > fewPoints)
        return lengthOf(points) < 24 * pixel * static_cast<double>(points.size());
    const auto leaveRoom = [&](Point a, Point b) { return !a.near(b, 20 * pixel); };
    const Rect box = Rect::bounding(points);
    const bool hasRoomInside = path.closed && std::min(box.width(), box.height()) > 20 * pixel;
    return !hasRoomInside && std::ranges::adjacent_find(points, leaveRoom) == points.end();
}

inline Handling handlingOf(const PathBody& path)
{
    return {.showsFrame = !path.isArc()};
}

inline void addOwnHandles(std::vector<Handle>& handles, const ToolContext& context, Slot slot, const PathBody& path)
{
    if (isTooCrowded(path, context.pixel))
        return;
    Polyline points = path.points;
    addPointHandles(handles, slot, points);
    if (path.closed)
        points.push_back(points.front());
    if (points.size() > fewPoints)
        return;
    const std::size_t first = handles.size();
    addMiddleHandles(handles, context, Handle::Role::NewPoint, points,
                     context.scene().outline(slot).flattened().front());
    for (Handle& middle : handles | std::views::drop(path.sweeps.empty() ? handles.size() : first)) {
        const Segment side = path.contour().segments[middle.index];
        middle.at = side.pointAt(0.5);
        middle.role = side.isStraight() ? Handle::Role::NewPoint : Handle::Role::Bend;
    }
}

} // namespace nearside::kinds
