#include "core/layout/order.h"

#include <algorithm>

namespace nearside::layout {

class Order::Sifter {
public:
    Sifter(Order& order, Index layer, bool takesTies)
        : order_(order), rules_(*order.rules_), row_(order.rows_[layer]), takesTies_(takesTies)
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
    static constexpr std::size_t fewPairs = 32;
    /// A vertex tries so many places each way, or until one is this much worse than the best: eight crossings.
    static constexpr std::size_t reach = 40;
    static constexpr Cost hopeless = 512;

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
            for (const OrderRules::Tie& tie : rules_.tiesOf(entry.vertex, side == 0))
                ends_.push_back({order_.positionOf(tie), tie.weight});
            std::ranges::sort(ends_.begin() + entry.ends[side], ends_.end(), {}, &FarEnd::position);
        }
        entry.ends[2] = countOf(ends_);
    }

    /// How much more two vertices' links on one side cross if the vertices change places.
    [[nodiscard]] static Cost costOfSwapping(std::span<const FarEnd> left, std::span<const FarEnd> right)
    {
        Cost cost = 0;
        if (left.size() * right.size() <= fewPairs) {
            for (const FarEnd& a : left)
                for (const FarEnd& b : right)
                    cost += a.weight * b.weight * (int{a.position < b.position} - int{a.position > b.position});
            return cost;
        }
        // Both are sorted, so one walk finds the weight on either side of each end.
        Cost before = 0;
        Cost after = 0;
        for (const FarEnd& b : right)
            after += b.weight;
        auto firstLevel = right.begin();
        auto firstAfter = right.begin();
        for (const FarEnd& a : left) {
            for (; firstLevel != right.end() && firstLevel->position < a.position; ++firstLevel)
                before += firstLevel->weight;
            for (; firstAfter != right.end() && firstAfter->position <= a.position; ++firstAfter)
                after -= firstAfter->weight;
            cost += a.weight * (after - before);
        }
        return cost;
    }

    /// The same for all that `left` and `right`, which are neighbours, are joined to.
    [[nodiscard]] Cost costOfSwapping(const Entry& left, const Entry& right) const
    {
        const auto endsOf = [&](const Entry& entry, std::size_t side) {
            return std::span(ends_.data() + entry.ends[side], ends_.data() + entry.ends[side + 1]);
        };
        const Cost cost =
            costOfSwapping(endsOf(left, 0), endsOf(right, 0)) + costOfSwapping(endsOf(left, 1), endsOf(right, 1));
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
        for (std::size_t passed = 0; tried < reach && passed < 8 * reach; ++passed) {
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
            if (move.cost > best.cost + hopeless)
                return;
            if (move.cost < best.cost || (takesTies_ && move.cost == best.cost))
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
    bool takesTies_;
    std::vector<Entry> entries_; ///< The row, as it is being changed.
    std::vector<FarEnd> ends_;
    Index moving_ = none;
};

Cost Order::sift(Index layer, bool takesTies)
{
    return rows_[layer].size() < 2 ? 0 : Sifter(*this, layer, takesTies).siftAll();
}

} // namespace nearside::layout
