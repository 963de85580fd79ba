#include "core/layout/order.h"

#include <algorithm>

namespace nearside::layout {

class Order::Sifter {
public:
    Sifter(Order& order, Index layer, const Sifting& sifting)
        : order_(order), rules_(*order.rules_), row_(order.rows_[layer]), sifting_(sifting)
    {
        std::vector<Index> open{none};
        for (const Index index : row_) {
            const Vertex& vertex = rules_.layers.vertices[index];
            if (vertex.role == Role::Closing)
                open.pop_back();
            entries_.push_back({index, vertex.role, open.back(), rules_.turns[index].sequence});
            if (vertex.role == Role::Opening)
                open.push_back(vertex.subject);
            noteEnds(entries_.back());
        }
    }

    Cost siftAll()
    {
        Cost saved = 0;
        for (const Index vertex : std::vector(row_))
            if (!rules_.layers.vertices[vertex].isBorder())
                saved += sift(order_.places_[vertex]);
        for (std::size_t place = 0; place < row_.size(); ++place)
            row_[place] = entries_[place].vertex;
        return saved;
    }

private:
    struct FarEnd {
        Cost position = 0;
        Cost weight = 0;
    };
    struct Entry {
        Index vertex = 0;
        Role role = Role::Node;
        Index container = none; ///< For a border, the one round its own.
        Index sequence = none;
        std::array<Index, 3> ends{}; ///< Where in `ends_` those above start, those below start, and they stop.
    };
    struct Move {
        std::ptrdiff_t place = 0;
        Index container = none;
        Cost cost = 0;
    };

    void noteEnds(Entry& entry)
    {
        for (const std::size_t side : {0, 1}) {
            entry.ends[side] = countOf(ends_);
            if (side == 0 ? sifting_.seesAbove : sifting_.seesBelow)
                for (const OrderRules::Tie& tie : rules_.tiesOf(entry.vertex, side == 0))
                    ends_.push_back({order_.positionOf(tie), tie.weight});
            std::ranges::sort(ends_.begin() + entry.ends[side], ends_.end(), {}, &FarEnd::position);
        }
        entry.ends[2] = countOf(ends_);
    }

    /// How much more the links cross if `left` and `right`, which are neighbours, change places.
    [[nodiscard]] Cost costOfSwapping(const Entry& left, const Entry& right) const
    {
        constexpr Cost past = std::numeric_limits<Cost>::max();
        Cost cost = 0;
        for (const std::size_t side : {0, 1}) {
            // One walk through both, from left to right: each end meets the other vertex's ends that came before it.
            Index a = left.ends[side];
            Index b = right.ends[side];
            const Index aEnd = left.ends[side + 1];
            const Index bEnd = right.ends[side + 1];
            Cost aBefore = 0;
            Cost bBefore = 0;
            while (a < aEnd || b < bEnd) {
                const Cost position =
                    std::min(a < aEnd ? ends_[a].position : past, b < bEnd ? ends_[b].position : past);
                Cost aHere = 0;
                Cost bHere = 0;
                for (; a < aEnd && ends_[a].position == position; ++a)
                    aHere += ends_[a].weight;
                for (; b < bEnd && ends_[b].position == position; ++b)
                    bHere += ends_[b].weight;
                cost += bHere * aBefore - aHere * bBefore;
                aBefore += aHere;
                bBefore += bHere;
            }
        }
        return rules_.levelNeighbours.empty() ? cost : cost + levelCostOfSwapping(left.vertex, right.vertex);
    }

    [[nodiscard]] Cost levelCostOfSwapping(Index left, Index right) const
    {
        const Index passed = left == moving_ ? right : left;
        const auto edgesGoingRight = [&](Index from, Index except) {
            Cost balance = 0;
            for (const Index other : rules_.levelNeighbours[from])
                balance += other == except ? 0 : order_.places_[other] > order_.places_[passed] ? 1 : -1;
            return balance;
        };
        return edgesGoingRight(right, left) * rules_.costOfPassing(left) -
               edgesGoingRight(left, right) * rules_.costOfPassing(right);
    }

    void tryPlaces(std::ptrdiff_t from, std::ptrdiff_t step, Move& best) const
    {
        const Entry& own = entries_[from];
        Move move{from, own.container, 0};
        std::size_t tried = 0;
        // Places within other containers are no use, but it may have to pass many of them.
        for (std::size_t passed = 0; tried < sifting_.reach && passed < 8 * sifting_.reach; ++passed) {
            move.place += step;
            if (move.place < 0 || move.place >= std::ssize(entries_))
                return;
            const Entry& other = entries_[move.place];
            if (own.sequence != none && other.sequence == own.sequence)
                return;
            move.cost += step > 0 ? costOfSwapping(own, other) : costOfSwapping(other, own);
            if (other.role == (step > 0 ? Role::Opening : Role::Closing))
                move.container = rules_.layers.vertices[other.vertex].subject;
            else
                move.container = other.container;
            if (move.container != own.container && !rules_.mayLieIn(own.vertex, move.container))
                continue;
            ++tried;
            if (move.cost < best.cost || (sifting_.takesTies && move.cost == best.cost))
                best = move;
        }
    }

    Cost sift(std::ptrdiff_t from)
    {
        moving_ = entries_[from].vertex;
        Move best{from, entries_[from].container, 0};
        tryPlaces(from, -1, best);
        tryPlaces(from, 1, best);
        entries_[from].container = best.container;
        const std::ptrdiff_t step = best.place > from ? 1 : -1;
        for (std::ptrdiff_t place = from; place != best.place; place += step) {
            std::swap(entries_[place], entries_[place + step]);
            order_.places_[entries_[place].vertex] = static_cast<Index>(place);
        }
        order_.places_[moving_] = static_cast<Index>(best.place);
        return -best.cost;
    }

    Order& order_;
    const OrderRules& rules_;
    std::vector<Index>& row_;
    const Sifting& sifting_;
    std::vector<Entry> entries_; ///< The row, as it is being changed.
    std::vector<FarEnd> ends_;
    Index moving_ = none;
};

Cost Order::sift(Index layer, const Sifting& sifting)
{
    return rows_[layer].size() < 2 ? 0 : Sifter(*this, layer, sifting).siftAll();
}

} // namespace nearside::layout
