#pragma once

#include "core/scene/surroundings.h"

namespace nearside {

/// The seats that a connector's labels take.
struct Seating {
    decltype(Tidying::seats) seats;
    std::array<Rect, 3> boxes; ///< What each covers, with its clearance. Empty for a seat that no label takes.
    int cost = 0;              ///< Zero if every label is free where it would usually be.
    std::size_t round = 0;     ///< In which it was chosen.

    bool operator==(const Seating&) const = default;
};

/// The seating that another line has so far, or null.
using SeatingOf = std::function<const Seating*(Slot)>;

/// The best seats for the labels of a line that has a course. Adds the work that it took to `effort`.
[[nodiscard]] Seating bestSeating(const Surroundings& around, Slot line, const SeatingOf& seatingOf,
                                  std::size_t& effort);

/// True if one of the line's labels lies on that of a line with a better claim to its place.
[[nodiscard]] bool mustGiveWay(const Surroundings& around, Slot line, const SeatingOf& seatingOf, std::size_t& effort);

} // namespace nearside
