#pragma once

#include "core/scene/backlog.h"
#include "core/scene/seating.h"

namespace nearside {

/// Keeps the `Tidying` of each course true as a page changes.
///
/// Labels are seated in rounds. In the first, each takes no notice of other seats. In each later one, a label that lies
/// on one with a better claim looks again, among the seats of the round before. So nothing depends on an earlier scene,
/// and a change spreads no further than a few neighbours.
class Tidier {
public:
    /// Notes that the elements or the courses in `changed` are new, and that `areas` of the page look different.
    void follow(const Surroundings& around, std::span<const Slot> changed, std::span<const Rect> areas);
    /// Does as much as the allowance covers, and returns the lines that look different. `values` are those of `around`.
    std::vector<Slot> work(const Surroundings& around, ResolvedValues& values, Allowance& allowance);
    [[nodiscard]] bool lags() const { return !std::ranges::all_of(waiting_, &Backlog::empty); }

private:
    static constexpr std::size_t rounds = 3;

    struct Record {
        std::array<Shared<Seating>, rounds> seatings; ///< After each round. Only for a line that has seats.
        bool hasMoved = false;                        ///< The last round that it took part in changed its seating.
        bool looksDifferent = false;
    };

    [[nodiscard]] bool isSeated(Slot slot) const
    {
        return slot < records_.size() && records_[slot].seatings[0].allocated();
    }
    std::size_t tidyLine(const Surroundings& around, ResolvedValues& values, std::size_t round, Slot slot);
    [[nodiscard]] Shared<Seating> seatingIn(const Surroundings& around, std::size_t round, Slot slot,
                                            std::size_t& effort) const;

    std::vector<Record> records_; ///< By slot, and no longer than it need be.
    std::array<Backlog, rounds> waiting_;
};

} // namespace nearside
