#include "core/layout/ordering.h"

#include "core/base/progress.h"

#include <algorithm>
#include <ranges>

namespace nearside::layout {
namespace {

/// Attempts start from different orders. Their number is this over the square of the count of vertices and links, so
/// a small graph gets many, and a large one a single quick one.
constexpr std::size_t orderingBudget = 8'000'000;
constexpr std::size_t mostAttempts = 40;
constexpr int mostSweeps = 16;
constexpr int mostSweepsInVain = 4;
constexpr int mostPolishes = 8;

/// Shuffles in the same way on every machine, which `std::shuffle` need not.
void shuffle(std::span<Index> items, std::uint64_t& state)
{
    for (std::size_t i = items.size(); i > 1; --i) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        std::swap(items[i - 1], items[(state >> 33) % i]);
    }
}

/// Numbers the vertices as a walk along their links meets them, so that a tree starts with no crossing. The first two
/// attempts go in the author's order.
std::vector<Index> startingKeys(const OrderRules& rules, std::size_t attempt)
{
    const Layers& layers = rules.layers;
    const bool upwards = attempt % 2 == 1;
    const bool isShuffled = attempt > 1;
    std::uint64_t state = attempt;
    std::vector<Index> starts = indicesBelow(layers.vertices.size());
    std::erase_if(starts, [&](Index vertex) { return !rules.tiesOf(vertex, !upwards).empty(); });
    if (isShuffled)
        shuffle(starts, state);

    std::vector<Index> keys(layers.vertices.size(), none);
    std::vector<Index> pending(starts.rbegin(), starts.rend());
    for (Index key = 0; !pending.empty();) {
        const Index vertex = pending.back();
        pending.pop_back();
        if (keys[vertex] != none)
            continue;
        keys[vertex] = key++;
        const std::size_t before = pending.size();
        if (attempt % 4 > 1)
            for (const OrderRules::Tie& tie : rules.tiesOf(vertex, !upwards))
                pending.push_back(tie.other);
        for (const OrderRules::Tie& tie : rules.tiesOf(vertex, upwards) | std::views::reverse)
            pending.push_back(tie.other);
        if (isShuffled)
            shuffle(std::span(pending).subspan(before), state);
    }
    // A container goes where its first member does.
    for (const Index node : layers.nest->outsideIn())
        keys[node] = layers.graph->nodes[node].isContainer ? none : keys[node];
    for (const Index node : layers.nest->outsideIn() | std::views::reverse)
        if (const Index parent = layers.nest->parentOf(node); parent != none)
            keys[parent] = std::min(keys[parent], keys[node]);
    return keys;
}

struct Attempt {
    Order order;
    Cost cost = 0;
};

void forEachLayer(Index count, bool downwards, const auto& visit)
{
    for (Index i = 0; i < count; ++i) {
        visit(downwards ? i : count - 1 - i);
        stopIfCancelled();
    }
}

void polish(Attempt& attempt, Index layerCount, int mostPasses)
{
    for (int pass = 0, inVain = 0; pass < mostPasses && inVain < 2 && attempt.cost > 0; ++pass) {
        const Cost before = attempt.cost;
        forEachLayer(layerCount, pass % 2 == 0,
                     [&](Index layer) { attempt.cost -= attempt.order.sift(layer, inVain > 0 || pass % 2 == 1); });
        inVain = attempt.cost < before ? 0 : inVain + 1;
    }
}

Attempt attemptAtOrder(const OrderRules& rules, std::size_t number, bool isThorough)
{
    const Index layerCount = countOf(rules.layers.layers);
    Attempt current{Order(rules, startingKeys(rules, number))};
    current.cost = current.order.cost();
    Attempt best = current;
    for (int sweep = 0, inVain = 0; sweep < mostSweeps && inVain < mostSweepsInVain && best.cost > 0; ++sweep) {
        const bool downwards = (sweep + number) % 2 == 0;
        forEachLayer(layerCount, downwards,
                     [&](Index layer) { current.order.follow(layer, downwards, number % 8 >= 4); });
        current.cost = current.order.cost();
        polish(current, layerCount, isThorough ? 2 : 0);
        inVain = current.cost < best.cost ? 0 : inVain + 1;
        if (inVain == 0)
            best = current;
        reportProgress(static_cast<double>(sweep) / mostSweeps);
    }
    current = best;
    polish(current, layerCount, mostPolishes);
    for (Cost before = current.cost + 1; isThorough && current.cost > 0 && current.cost < before;) {
        before = current.cost;
        if (current.cost < best.cost)
            best = current;
        current.order.moveChains();
        current.cost = current.order.cost();
        polish(current, layerCount, 2);
    }
    return current.cost < best.cost ? current : best;
}

} // namespace

Cost orderLayers(Layers& layers, std::size_t sizeOfWhole)
{
    const OrderRules rules(layers);
    const std::size_t size = layers.vertices.size() + layers.links.size();
    const std::size_t attempts = std::clamp<std::size_t>(orderingBudget / size / std::max(size, sizeOfWhole), 1,
                                                         std::min(size / 2 + 1, mostAttempts));
    Attempt best = [&] {
        const ProgressScope first = stepOf(0, attempts);
        return attemptAtOrder(rules, 0, attempts > 1);
    }();
    for (std::size_t number = 1; number < attempts && best.cost > 0; ++number) {
        const ProgressScope step = stepOf(number, attempts);
        if (Attempt next = attemptAtOrder(rules, number, true); next.cost < best.cost)
            best = std::move(next);
    }
    for (Index layer = 0; layer < layers.layers.size(); ++layer)
        layers.layers[layer].vertices = best.order.verticesIn(layer);
    return best.cost;
}

} // namespace nearside::layout
