#pragma once

#include "core/layout/indices.h"

#include <span>

// Both the ranks and the places within them are whole numbers that are to differ from each other by given amounts.
namespace nearside::layout {

using Amount = std::int64_t;

/// Wants the value `to` to be `length` more than the value `from`. Each unit less, or more, has a fixed cost.
struct Spring {
    /// The cost of what may not happen at all.
    static constexpr Amount forbidden = Amount{1} << 60;

    Index from = 0;
    Index to = 0;
    Amount length = 0;
    Amount costIfShorter = forbidden;
    Amount costIfLonger = 0;
};

enum class Way : std::uint8_t { Up, Down };

/// Moves values that way, no further than it takes for no spring to be shorter than it may be. Those springs must not
/// form a ring.
void pushApart(std::span<const Spring> springs, std::vector<Amount>& values, Way way);

/// Finds the values that cost least. This is the dual of a minimum-cost flow, in which the flows are the springs'
/// forces: values move until a spring comes to its length, and springs at their length pass force on.
class SpringSystem {
public:
    /// No spring may start shorter than it may be.
    SpringSystem(std::span<const Spring> springs, std::vector<Amount> start);

    /// False if it gave up. Each round takes about as long as one look at every spring.
    bool settle(std::size_t mostRounds);

    /// Once it is settled, several answers may cost the same. This is the one in which each value has gone as far that
    /// way as it can, but not past its limit. Values that start past their limits are brought back.
    [[nodiscard]] std::vector<Amount> furthest(Way way, std::span<const Amount> limits) const;

private:
    /// One of the two directions of a spring.
    struct Arc {
        Index to = 0;
        Index opposite = 0;
        Amount length = 0;
        Amount capacity = 0; ///< How much more force it can pass on.
    };
    struct Search;

    [[nodiscard]] Amount slackOf(Index from, const Arc& arc) const
    {
        return values_[arc.to] - values_[from] - arc.length;
    }
    void search(Search& search, Way way) const;
    void passForceOn(const Search& search, Way way);

    std::vector<Amount> values_;
    std::vector<Amount> forces_; ///< What is not yet balanced at each value.
    std::vector<Index> firstArcs_;
    std::vector<Arc> arcs_;
};

} // namespace nearside::layout
