#pragma once

#include "core/routing/axis.h"

#include <vector>

namespace nearside::routing {

/// The space that a route leaves round a shape, where there is room.
inline constexpr double margin = 20;

/// A box and the space round it that routes keep out of.
struct Obstacle {
    explicit Obstacle(const Rect& bounds) : box(bounds), zone(bounds.grown(margin)) {}

    /// Gives up the far half of the gap to a close neighbour, so that a way stays open between them.
    void makeRoomFor(const Rect& neighbour);

    Rect box;
    Rect zone;
};

/// The boxes, each having made room for the others.
[[nodiscard]] std::vector<Obstacle> obstaclesOf(std::span<const Rect> boxes);

} // namespace nearside::routing
