#include "core/routing/obstacle.h"

namespace nearside::routing {

void Obstacle::makeRoomFor(const Rect& neighbour)
{
    const Extent x = extentOf(box, Axis::X).sharedWith(extentOf(neighbour, Axis::X));
    const Extent y = extentOf(box, Axis::Y).sharedWith(extentOf(neighbour, Axis::Y));
    const double gap = -std::min(x.length(), y.length());
    if (gap <= 0 || gap >= 2 * margin)
        return;
    if (x.length() < y.length()) {
        if (neighbour.left > box.right)
            zone.right = std::min(zone.right, x.middle());
        else
            zone.left = std::max(zone.left, x.middle());
    } else if (neighbour.top > box.bottom) {
        zone.bottom = std::min(zone.bottom, y.middle());
    } else {
        zone.top = std::max(zone.top, y.middle());
    }
}

std::vector<Obstacle> obstaclesOf(std::span<const Rect> boxes)
{
    std::vector<Obstacle> obstacles(boxes.begin(), boxes.end());
    for (Obstacle& obstacle : obstacles)
        for (const Rect& neighbour : boxes)
            obstacle.makeRoomFor(neighbour);
    return obstacles;
}

} // namespace nearside::routing
