#include "core/layout/springs.h"

#include "core/base/progress.h"

#include <queue>

#include <algorithm>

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
    using Entry = std::pair<Amount, Index>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> later;
    std::vector<Amount>& distances = search.distances;
    for (Index value = 0; value < values_.size(); ++value)
        if (distances[value] != Search::unreached)
            later.emplace(distances[value], value);
    search.turns.assign(values_.size(), none);
    // Most arcs have no slack. What they lead to is taken breadth first, which also keeps the paths of force short.
    std::vector<Index> reached;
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
                const Amount slack = way == Way::Down ? slackOf(from, arc) : -slackOf(from, arc);
                if (distance + slack >= distances[arc.to])
                    continue;
                distances[arc.to] = distance + slack;
                slack == 0 ? reach(arc.to) : void(later.emplace(distance + slack, arc.to));
            }
        }
    }
}

/// Carries unbalanced force along arcs with no slack, to values that lack some. An arc counts only if it leads to a
/// value that was reached later, so no path runs in a ring.
void SpringSystem::passForceOn(const Search& search)
{
    std::vector<Index> nextArcs = firstArcs_;
    std::vector<Index> path;
    for (Index source = 0; source < values_.size(); ++source) {
        path.clear();
        while (forces_[source] > 0) {
            const Index at = path.empty() ? source : arcs_[path.back()].to;
            if (forces_[at] < 0) {
                Amount force = std::min(forces_[source], -forces_[at]);
                for (const Index i : path)
                    force = std::min(force, arcs_[i].capacity);
                for (const Index i : path) {
                    arcs_[i].capacity -= force;
                    arcs_[arcs_[i].opposite].capacity += force;
                }
                forces_[source] -= force;
                forces_[at] += force;
                path.erase(std::ranges::find(path, 0, [&](Index i) { return arcs_[i].capacity; }), path.end());
            } else if (nextArcs[at] < firstArcs_[at + 1]) {
                const Arc& arc = arcs_[nextArcs[at]];
                if (arc.capacity > 0 && search.turns[arc.to] > search.turns[at] && slackOf(at, arc) == 0)
                    path.push_back(nextArcs[at]);
                else
                    ++nextArcs[at];
            } else if (path.empty()) {
                break;
            } else {
                ++nextArcs[arcs_[arcs_[path.back()].opposite].to];
                path.pop_back();
            }
        }
    }
}

bool SpringSystem::settle(std::size_t mostRounds)
{
    Search found;
    for (std::size_t round = 0; std::ranges::any_of(forces_, [](Amount force) { return force > 0; }); ++round) {
        if (round == mostRounds)
            return false;
        stopIfCancelled();
        found.distances.clear();
        for (const Amount force : forces_)
            found.distances.push_back(force > 0 ? 0 : Search::unreached);
        search(found, Way::Down);
        Amount greatest = 0;
        for (const Amount distance : found.distances)
            greatest = distance == Search::unreached ? greatest : std::max(greatest, distance);
        for (Index value = 0; value < values_.size(); ++value)
            values_[value] -= std::min(found.distances[value], greatest);
        passForceOn(found);
    }
    return true;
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
