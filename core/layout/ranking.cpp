#include "core/layout/ranking.h"

#include "core/layout/springs.h"

#include <queue>

#include <algorithm>
#include <ranges>

namespace nearside::layout {
namespace {

using Successors = std::vector<std::vector<Index>>;

constexpr Amount usualRankCost = 4;
constexpr Amount costOfTallContainer = 4 * usualRankCost + 1;
constexpr int mostRanksOfAnEdge = 50;
constexpr std::size_t mostRankingRounds = 400;
/// Past so many steps in search of rings, edges on containers have no say in the ranks.
constexpr std::size_t mostRingSteps = 20'000'000;

/// For each value, its turn in an order in which edges run forwards, but for those that close a ring. The search
/// starts from sources and goes in the author's order, so what loops back is what the author wrote last.
std::vector<Index> turnsByDepthFirstSearch(const Successors& successors)
{
    std::vector<bool> isEntered(successors.size());
    for (const Index to : successors | std::views::join)
        isEntered[to] = true;
    std::vector<Index> starts = indicesBelow(successors.size());
    std::ranges::stable_partition(starts, [&](Index value) { return !isEntered[value]; });

    std::vector<Index> turns(successors.size());
    std::vector<Index> edgesTaken(successors.size(), none);
    Index nextTurn = countOf(successors);
    std::vector<Index> path;
    const auto enter = [&](Index value) {
        if (edgesTaken[value] != none)
            return;
        edgesTaken[value] = 0;
        path.push_back(value);
    };
    for (const Index start : starts) {
        for (enter(start); !path.empty();) {
            if (const Index at = path.back(); edgesTaken[at] < successors[at].size()) {
                enter(successors[at][edgesTaken[at]++]);
            } else {
                turns[at] = --nextTurn;
                path.pop_back();
            }
        }
    }
    return turns;
}

/// An order that follows all of `required`, which has no ring, and as much of `wished` as it can.
std::vector<Index> turnsFollowing(const Successors& required, const Successors& wished)
{
    const std::vector<Index> preferred = turnsByDepthFirstSearch(wished);
    std::vector<Index> requiredBefore(required.size());
    std::vector<Index> wishedBefore(required.size());
    for (Index from = 0; from < required.size(); ++from) {
        for (const Index to : required[from])
            ++requiredBefore[to];
        for (const Index to : wished[from])
            wishedBefore[to] += preferred[from] < preferred[to] ? 1 : 0;
    }
    using Entry = std::tuple<bool, Index, Index>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> ready;
    const auto offer = [&](Index value) {
        if (requiredBefore[value] == 0)
            ready.emplace(wishedBefore[value] > 0, preferred[value], value);
    };
    std::ranges::for_each(indicesBelow(required.size()), offer);
    std::vector<Index> turns(required.size(), none);
    for (Index turn = 0; !ready.empty();) {
        const Index from = std::get<2>(ready.top());
        ready.pop();
        if (turns[from] != none)
            continue;
        turns[from] = turn++;
        for (const Index to : required[from])
            if (--requiredBefore[to] == 0)
                offer(to);
        for (const Index to : wished[from])
            if (preferred[from] < preferred[to] && --wishedBefore[to] == 0)
                offer(to);
    }
    return turns;
}

/// Each node has a value for its rank, which those of one rank share. A container has another, for its last.
class Ranker {
public:
    Ranker(const LayoutGraph& graph, const Nest& nest) : graph_(graph), nest_(nest)
    {
        DisjointSets sameRank(graph.nodes.size());
        for (const std::vector<std::size_t>& nodes : graph.hints.sameRank)
            sameRank.join(nodes);
        sameRank.join(graph.hints.inFirstRank);
        sameRank.join(graph.hints.inLastRank);
        Index count = countOf(graph.nodes);
        for (Index node = 0; node < graph.nodes.size(); ++node) {
            const Index first = sameRank.leaderOf(node);
            values_.push_back({first, graph.nodes[node].isContainer ? count++ : first});
        }
        required_.resize(count);
        seenBy_.resize(count);
    }

    std::vector<Ranking> rankings()
    {
        requireNesting();
        requireExtremes();
        addEdges();
        std::vector<Amount> start(required_.size());
        const std::vector<Amount> zeros = start;
        pushApart(springs_, start, Way::Up);
        SpringSystem system(springs_, start);
        system.settle(mostRankingRounds);
        const std::vector<Amount> early = system.furthest(Way::Down, zeros);
        std::vector<Ranking> both{rankingFrom(early)};
        Ranking late = rankingFrom(system.furthest(Way::Up, std::vector(early.size(), std::ranges::max(early))));
        if (late != both.front())
            both.push_back(std::move(late));
        return both;
    }

private:
    void require(Index from, Index to, Amount length = 0, Amount cost = 0)
    {
        required_[from].push_back(to);
        springs_.push_back({from, to, length, Spring::forbidden, cost});
    }

    void requireNesting()
    {
        for (Index node = 0; node < graph_.nodes.size(); ++node) {
            if (graph_.nodes[node].isContainer)
                require(values_[node].first, values_[node].last, 0, costOfTallContainer);
            if (const Index parent = nest_.parentOf(node); parent != none) {
                require(values_[parent].first, values_[node].first);
                require(values_[node].last, values_[parent].last);
            }
        }
    }

    void requireExtremes()
    {
        const auto valueOf = [&](const std::vector<std::size_t>& nodes) {
            return nodes.empty() ? none : values_[nodes.front()].first;
        };
        const Index first = valueOf(graph_.hints.inFirstRank);
        const Index last = valueOf(graph_.hints.inLastRank);
        for (Index node = 0; node < graph_.nodes.size(); ++node) {
            if (graph_.nodes[node].isContainer || values_[node].first != node)
                continue;
            if (first != none && node != first)
                require(first, node);
            if (last != none && last != first && node != last)
                require(node, last);
        }
    }

    bool mayRequire(Index from, Index to)
    {
        ++searches_;
        for (std::vector<Index> pending{to}; !pending.empty();) {
            const Index at = pending.back();
            pending.pop_back();
            if (at == from || ++ringSteps_ > mostRingSteps)
                return false;
            if (std::exchange(seenBy_[at], searches_) != searches_)
                pending.insert(pending.end(), required_[at].begin(), required_[at].end());
        }
        return true;
    }

    void addEdges()
    {
        Successors wished(required_.size());
        std::vector<Spring> reversible;
        for (const LayoutEdge& edge : graph_.edges) {
            RankSpan from = values_[edge.from.node];
            RankSpan to = values_[edge.to.node];
            if (!edge.hints.ranks || from == to || nest_.isInward(edge))
                continue;
            if (edge.hints.upwards)
                std::swap(from, to);
            const Amount length = std::clamp(edge.hints.leastRanks, 0, mostRanksOfAnEdge);
            const auto cost = static_cast<Amount>(std::clamp(edge.hints.weight * usualRankCost, 1.0, 1e6));
            if (from.first == from.last && to.first == to.last) {
                wished[from.first].push_back(to.first);
                reversible.push_back({from.first, to.first, length, Spring::forbidden, cost});
            } else if (mayRequire(from.last, to.first)) {
                require(from.last, to.first, length, cost);
            } else if (mayRequire(to.last, from.first)) {
                require(to.last, from.first, length, cost);
            }
        }
        const std::vector<Index> turns = turnsFollowing(required_, wished);
        for (Spring spring : reversible) {
            if (turns[spring.from] > turns[spring.to])
                std::swap(spring.from, spring.to);
            springs_.push_back(spring);
        }
    }

    [[nodiscard]] Ranking rankingFrom(const std::vector<Amount>& ranks) const
    {
        Ranking ranking(graph_.nodes.size(), {none, 0});
        for (const Index node : nest_.outsideIn() | std::views::reverse) {
            RankSpan& span = ranking[node];
            if (!graph_.nodes[node].isContainer)
                span.first = span.last = static_cast<Index>(ranks[values_[node].first]);
            if (const Index parent = nest_.parentOf(node); parent != none)
                ranking[parent] = {std::min(ranking[parent].first, span.first),
                                   std::max(ranking[parent].last, span.last)};
        }
        return ranking;
    }

    const LayoutGraph& graph_;
    const Nest& nest_;
    std::vector<RankSpan> values_; ///< By node: the indices of the values that hold its ranks.
    std::vector<Spring> springs_;
    Successors required_; ///< The springs that cannot be turned round.
    std::vector<std::size_t> seenBy_;
    std::size_t searches_ = 0;
    std::size_t ringSteps_ = 0;
};

} // namespace

std::vector<Ranking> rankingsOf(const LayoutGraph& graph, const Nest& nest)
{
    return Ranker(graph, nest).rankings();
}

} // namespace nearside::layout
