#pragma once

#include "core/routing/lane_order.h"

namespace nearside::routing {

/// Runs that lie side by side, directly or through each other, and the lanes that they share out. Each member works
/// this out for itself, and all that see the same runs get the same lanes.
class Bundle {
public:
    /// `run`, and those of `others` that belong with it.
    Bundle(const Run& run, std::vector<Run> others);

    /// How far the run that it was made for moves to reach its lane.
    [[nodiscard]] double shift() const;

private:
    struct Member {
        Run run;
        Extent room;                    ///< The positions that it may take.
        std::vector<std::size_t> below; ///< The earlier members that it lies beside.
    };

    void arrange(std::vector<Run> runs);
    /// Where the members end up from `positions`, if each is pushed up or down until its neighbours are `gap` away.
    [[nodiscard]] std::vector<double> pushedUp(std::vector<double> positions, double gap) const;
    [[nodiscard]] std::vector<double> pushedDown(std::vector<double> positions, double gap) const;
    [[nodiscard]] double distanceNeeded(std::size_t lower, std::size_t upper, double gap) const;

    Run own_;
    std::vector<Member> members_; ///< From the lowest lane up.
};

} // namespace nearside::routing
