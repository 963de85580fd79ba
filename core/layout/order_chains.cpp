// Sifting moves one vertex, which cannot take a long edge past anything that is as long. This moves a whole chain.
#include "core/layout/order.h"

#include <algorithm>

namespace nearside::layout {

/// A *chain* is a run of vertices with at most one link on each side. With all else as it is, its best way through the
/// layers is a shortest path, from a gap between two vertices in one layer to a gap in the next.
class Order::ChainMover {
public:
    explicit ChainMover(Order& order) : order_(order), rules_(*order.rules_), vertices_(rules_.layers.vertices) {}

    void moveAll()
    {
        for (Index first = 0; first < vertices_.size(); ++first) {
            if (!isInChain(first) || isInChain(neighbourOf(first, true)))
                continue;
            std::vector<Index> chain;
            for (Index vertex = first; isInChain(vertex); vertex = neighbourOf(vertex, false))
                chain.push_back(vertex);
            if (chain.size() > 1)
                move(chain);
        }
    }

private:
    /// A place for the chain in one layer, and the cheapest way to it.
    struct Stop {
        Cost position = 0; ///< Twice as `positionOf` counts, so that a gap lies between two.
        Index gap = 0;     ///< It goes before the vertex that has this place.
        Cost cost = 0;
        Index before = 0; ///< Among the stops of the layer above.
    };
    struct Span {
        Cost upper = 0;
        Cost lower = 0;
        Cost weight = 0;
    };

    [[nodiscard]] Index neighbourOf(Index vertex, bool upwards) const
    {
        const auto ties = rules_.tiesOf(vertex, upwards);
        return ties.empty() ? none : ties.front().other;
    }

    [[nodiscard]] bool isInChain(Index vertex) const
    {
        return vertex != none && !vertices_[vertex].isBorder() && vertices_[vertex].up.size() <= 1 &&
               vertices_[vertex].down.size() <= 1 && rules_.turns[vertex].sequence == none;
    }

    /// To stay where it is costs a little less than any other.
    [[nodiscard]] std::vector<Stop> stopsFor(Index vertex) const
    {
        const std::vector<Index>& row = order_.rows_[vertices_[vertex].layer];
        std::vector<Stop> stops;
        Index container = none;
        for (Index gap = 0; gap <= row.size(); ++gap) {
            if (rules_.mayLieIn(vertex, container))
                stops.push_back({Cost{gap} * 512 - 1, gap, gap == order_.places_[vertex] ? 0 : 1});
            if (const Vertex* next = gap < row.size() ? &vertices_[row[gap]] : nullptr; next && next->isBorder())
                container = next->role == Role::Opening ? next->subject : rules_.layers.nest->parentOf(next->subject);
        }
        return stops;
    }

    /// The other links that end in the layer of `lower`, by their lower ends.
    [[nodiscard]] std::vector<Span> spansBeside(Index upper, Index lower) const
    {
        std::vector<Span> spans;
        for (const Index vertex : order_.rows_[vertices_[lower].layer])
            for (const OrderRules::Tie& tie : rules_.tiesOf(vertex, true))
                if (vertex != lower || tie.other != upper)
                    spans.push_back({2 * order_.positionOf(tie), 2 * (Cost{order_.places_[vertex]} * 256 + tie.ownPort),
                                     tie.weight});
        std::ranges::sort(spans, {}, &Span::lower);
        return spans;
    }

    static void findWays(const std::vector<Stop>& above, std::vector<Stop>& stops, const std::vector<Span>& spans,
                         Cost weight)
    {
        std::vector<Cost> cheapest(stops.size(), std::numeric_limits<Cost>::max());
        for (Index from = 0; from < above.size(); ++from) {
            const Cost start = above[from].position;
            Cost crossed = 0;
            for (const Span& span : spans)
                crossed += span.upper < start ? span.weight : 0;
            auto next = spans.begin();
            for (std::size_t to = 0; to < stops.size(); ++to) {
                for (; next != spans.end() && next->lower <= stops[to].position; ++next) {
                    crossed -= next->upper < start ? next->weight : 0;
                    crossed += next->upper > start && next->lower < stops[to].position ? next->weight : 0;
                }
                if (const Cost cost = above[from].cost + crossed * weight; cost < cheapest[to]) {
                    cheapest[to] = cost;
                    stops[to].before = from;
                }
            }
        }
        for (std::size_t to = 0; to < stops.size(); ++to)
            stops[to].cost += cheapest[to];
    }

    void move(std::vector<Index> path)
    {
        std::vector<std::vector<Stop>> stops;
        stops.reserve(path.size() + 2);
        for (const Index vertex : path)
            stops.push_back(stopsFor(vertex));
        // The vertices that it hangs from stay where they are.
        for (const bool upwards : {true, false}) {
            for (const OrderRules::Tie& tie : rules_.tiesOf(upwards ? path.front() : path.back(), upwards)) {
                stops.insert(upwards ? stops.begin() : stops.end(),
                             {{2 * order_.positionOf(tie), order_.places_[tie.other]}});
                path.insert(upwards ? path.begin() : path.end(), tie.other);
            }
        }
        for (std::size_t i = 1; i < path.size(); ++i) {
            const OrderRules::Tie& tie =
                isInChain(path[i]) ? rules_.tiesOf(path[i], true).front() : rules_.tiesOf(path[i - 1], false).front();
            findWays(stops[i - 1], stops[i], spansBeside(path[i - 1], path[i]), tie.weight * std::ssize(path));
        }
        auto chosen =
            static_cast<Index>(std::ranges::min_element(stops.back(), {}, &Stop::cost) - stops.back().begin());
        for (std::size_t i = path.size(); i-- > 0; chosen = stops[i][chosen].before)
            putBefore(path[i], stops[i][chosen].gap);
    }

    void putBefore(Index vertex, Index gap)
    {
        const Index layer = vertices_[vertex].layer;
        const auto own = order_.rows_[layer].begin() + order_.places_[vertex];
        const auto to = order_.rows_[layer].begin() + gap;
        to > own ? std::rotate(own, own + 1, to) : std::rotate(to, own, own + 1);
        order_.notePlaces(layer);
    }

    Order& order_;
    const OrderRules& rules_;
    const std::vector<Vertex>& vertices_;
};

void Order::moveChains()
{
    ChainMover(*this).moveAll();
}

} // namespace nearside::layout
