#include "core/layout/springs.h"

#include "core/base/progress.h"

#include <queue>

#include <algorithm>
#include <ranges>

namespace nearside::layout {

void pushApart(std::span<const Spring> springs, std::vector<Amount>& values, Way way)
{
    const bool up = way == Way::Up;
    std::vector<Index> lastFrom(values.size(), none);
    std::vector<Index> previous(springs.size()); // With `lastFrom`, a list of the springs that each value pushes.
    std::vector<Index> waitingFor(values.size());
    for (Index i = 0; i < springs.size(); ++i) {
        if (springs[i].costIfShorter != Spring::forbidden)
            continue;
        previous[i] = std::exchange(lastFrom[up ? springs[i].from : springs[i].to], i);
        ++waitingFor[up ? springs[i].to : springs[i].from];
    }
    std::vector<Index> ready = indicesBelow(values.size());
    std::erase_if(ready, [&](Index value) { return waitingFor[value] > 0; });
    while (!ready.empty()) {
        const Index pusher = ready.back();
        ready.pop_back();
        for (Index i = lastFrom[pusher]; i != none; i = previous[i]) {
            const Index pushed = up ? springs[i].to : springs[i].from;
            values[pushed] = up ? std::max(values[pushed], values[pusher] + springs[i].length)
                                : std::min(values[pushed], values[pusher] - springs[i].length);
            if (--waitingFor[pushed] == 0)
                ready.push_back(pushed);
        }
    }
}

/// Dijkstra's search, through the slack of the arcs that could pass force on.
struct SpringSystem::Search {
    static constexpr Amount unreached = Spring::forbidden;

    std::vector<Amount> distances; ///< At the start, of the values that it sets out from.
    std::vector<Index> reached;    ///< In turn.
    std::vector<Index> turns;      ///< When each was reached.
};

SpringSystem::SpringSystem(std::span<const Spring> springs, std::vector<Amount> start)
    : values_(std::move(start)), forces_(values_.size()), firstArcs_(values_.size() + 1), arcs_(2 * springs.size())
{
    for (const Spring& spring : springs) {
        ++firstArcs_[spring.from];
        ++firstArcs_[spring.to];
    }
    std::partial_sum(firstArcs_.begin(), firstArcs_.end(), firstArcs_.begin());
    for (const Spring& spring : springs) {
        const Amount stretch = values_[spring.to] - values_[spring.from] - spring.length;
        const Amount force = stretch > 0 ? -spring.costIfLonger : stretch < 0 ? spring.costIfShorter : 0;
        forces_[spring.to] += force;
        forces_[spring.from] -= force;
        const Index forwards = --firstArcs_[spring.from];
        const Index backwards = --firstArcs_[spring.to];
        arcs_[forwards] = {spring.to, backwards, spring.length, spring.costIfShorter - force};
        arcs_[backwards] = {spring.from, forwards, -spring.length, spring.costIfLonger + force};
    }
}

void SpringSystem::search(Search& search, Way way) const
{
    const Amount sign = way == Way::Down ? 1 : -1;
    using Entry = std::pair<Amount, Index>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> later;
    std::vector<Amount>& distances = search.distances;
    for (Index value = 0; value < values_.size(); ++value)
        if (distances[value] != Search::unreached)
            later.emplace(distances[value], value);
    search.turns.assign(values_.size(), none);
    // Most arcs have no slack. What they lead to is taken breadth first, which also keeps the paths of force short.
    std::vector<Index>& reached = search.reached;
    reached.clear();
    const auto reach = [&](Index value) {
        search.turns[value] = countOf(reached);
        reached.push_back(value);
    };
    for (std::size_t done = 0; !later.empty();) {
        const Amount distance = later.top().first;
        for (; !later.empty() && later.top().first == distance; later.pop())
            if (search.turns[later.top().second] == none)
                reach(later.top().second);
        for (; done < reached.size(); ++done) {
            const Index from = reached[done];
            for (Index i = firstArcs_[from]; i < firstArcs_[from + 1]; ++i) {
                const Arc& arc = arcs_[i];
                if (search.turns[arc.to] != none || (way == Way::Down ? arc : arcs_[arc.opposite]).capacity == 0)
                    continue;
                const Amount slack = sign * slackOf(from, arc);
                if (distance + slack >= distances[arc.to])
                    continue;
                distances[arc.to] = distance + slack;
                slack == 0 ? reach(arc.to) : void(later.emplace(distance + slack, arc.to));
            }
        }
    }
}

/// Hands what is unbalanced back along the search's paths, which have no slack, as far as the springs can bear it.
void SpringSystem::passForceOn(const Search& search, Way way)
{
    const Amount sign = way == Way::Up ? 1 : -1;
    for (const Index from : search.reached | std::views::reverse) {
        for (Index i = firstArcs_[from]; i < firstArcs_[from + 1] && sign * forces_[from] > 0; ++i) {
            const Index to = arcs_[i].to;
            if (search.turns[to] > search.turns[from] || slackOf(from, arcs_[i]) != 0)
                continue;
            Arc& bearing = arcs_[way == Way::Up ? i : arcs_[i].opposite];
            const Amount force = std::min(sign * forces_[from], bearing.capacity);
            bearing.capacity -= force;
            arcs_[bearing.opposite].capacity += force;
            forces_[from] -= sign * force;
            forces_[to] += sign * force;
        }
    }
}

bool SpringSystem::settle(std::size_t mostRounds)
{
    Search found;
    Way way = Way::Down;
    Amount unbalanced = Spring::forbidden;
    for (std::size_t round = 0; round < mostRounds; ++round) {
        stopIfCancelled();
        const Amount before = std::exchange(unbalanced, 0);
        for (const Amount force : forces_)
            unbalanced += std::abs(force);
        if (unbalanced == 0)
            return true;
        // All that is pushed up moves towards what is pushed down, or the other way round. To take turns is many times
        // quicker, but only one way alone is sure to make progress.
        if (unbalanced < before)
            way = way == Way::Up ? Way::Down : Way::Up;
        const Amount sign = way == Way::Up ? 1 : -1;
        found.distances.clear();
        for (const Amount force : forces_)
            found.distances.push_back(sign * force < 0 ? 0 : Search::unreached);
        search(found, way);
        const Amount greatest = found.distances[found.reached.back()];
        for (Index value = 0; value < values_.size(); ++value)
            values_[value] += sign * std::min(found.distances[value], greatest);
        passForceOn(found, way);
    }
    return false;
}

std::vector<Amount> SpringSystem::furthest(Way way, std::span<const Amount> limits) const
{
    const Amount sign = way == Way::Up ? 1 : -1;
    Search found;
    for (Index value = 0; value < values_.size(); ++value)
        found.distances.push_back(sign * (limits[value] - values_[value]));
    search(found, way);
    std::vector<Amount> values = values_;
    for (Index value = 0; value < values.size(); ++value)
        values[value] += sign * found.distances[value];
    return values;
}

} // namespace nearside::layout
