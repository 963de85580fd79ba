#pragma once

#include "core/routing/axis.h"
#include "core/routing/elbow.h"

namespace nearside::routing {

/// Costs are lengths: a route goes this much further to save a bend.
inline constexpr double bendCost = 60;

/// Clockwise from the right.
inline constexpr std::array<Vector, 4> headings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// A way out of a stop. A route arrives by it too, against its heading.
struct Door {
    Point point;
    Vector heading;
    double cost = 0;

    /// The first place at which the route may turn: where it leaves `zone`.
    [[nodiscard]] Point gate(const Rect& zone) const;
};

/// Where a stretch of a route begins or ends: a terminal or a waypoint.
struct Stop {
    Rect bounds; ///< The port or the free end, or else the box.
    Rect box;    ///< What the route must go round. Empty at a free end, and for a box that holds the other end.
    std::vector<Door> doors;
};

enum class Role { Leaving, Arriving };

/// The ways in which a route may leave or reach `terminal`, given what is at its other end.
[[nodiscard]] Stop stopAt(const Terminal& terminal, Role role, const Terminal& other);

} // namespace nearside::routing
