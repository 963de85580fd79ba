#include "core/layout/order.h"

#include <algorithm>
#include <ranges>

namespace nearside::layout {
namespace {

/// The sequence of the containers that the layer before also has, and whose order is therefore settled.
constexpr Index settledContainers = none - 1;

/// A vertex, or a container with all that it holds, as one thing to be sorted among its siblings.
struct Item {
    Index start = 0; ///< In the row.
    Index size = 1;
    double key = 0;
    double weight = 0; ///< With none it has no key, and keeps its place.
    OrderRules::Turn turn;
};

/// Sorts the items for which `isChosen` is true among the places that they have.
void sortChosen(std::span<Item> items, const auto& isChosen, const auto& keyOf)
{
    std::vector<Item> chosen;
    std::ranges::copy_if(items, std::back_inserter(chosen), isChosen);
    std::ranges::stable_sort(chosen, {}, keyOf);
    auto next = chosen.begin();
    for (Item& item : items)
        if (isChosen(item))
            item = *next++;
}

void restoreSequences(std::span<Item> items)
{
    std::vector<std::pair<Index, std::size_t>> places;
    std::vector<Item> bound;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (items[i].turn.sequence != none) {
            places.emplace_back(items[i].turn.sequence, i);
            bound.push_back(items[i]);
        }
    }
    std::ranges::sort(places);
    std::ranges::sort(bound, {}, [](const Item& item) { return std::pair(item.turn.sequence, item.turn.turn); });
    for (std::size_t i = 0; i < places.size(); ++i)
        items[places[i].second] = bound[i];
}

/// `siblings` are one stretch of `row`.
void sortSiblings(std::span<Item> siblings, std::vector<Index>& row)
{
    if (siblings.size() < 2)
        return;
    const Index start = siblings.front().start;
    sortChosen(siblings, [](const Item& item) { return item.weight > 0; }, &Item::key);
    restoreSequences(siblings);
    std::vector<Index> sorted;
    for (const Item& item : siblings)
        sorted.insert(sorted.end(), row.begin() + item.start, row.begin() + item.start + item.size);
    std::ranges::copy(sorted, row.begin() + start);
}

/// Sorts the members of each container, and then the container among its siblings, by the mean of their keys.
void sortRow(std::vector<Index>& row, const Layers& layers, const auto& itemOf)
{
    std::vector<Item> items;
    std::vector<std::size_t> openings;
    for (Index place = 0; place < row.size(); ++place) {
        const Role role = layers.vertices[row[place]].role;
        if (role == Role::Opening)
            openings.push_back(items.size());
        items.push_back(itemOf(row[place]));
        items.back().start = place;
        if (role != Role::Closing)
            continue;
        const std::span<Item> whole = std::span(items).subspan(openings.back());
        sortSiblings(whole.subspan(1, whole.size() - 2), row);
        Item container{whole.front().start, place + 1 - whole.front().start, 0, 0, whole.front().turn};
        for (const Item& item : whole) {
            container.key += item.key * item.weight;
            container.weight += item.weight;
        }
        container.key /= std::max(container.weight, 1.0);
        items.resize(openings.back());
        items.push_back(container);
        openings.pop_back();
    }
    sortSiblings(items, row);
}

/// Leans to the side on which the positions lie closer together.
double medianOf(std::vector<double>& positions)
{
    std::ranges::sort(positions);
    const std::size_t middle = positions.size() / 2;
    if (positions.size() % 2 == 1)
        return positions[middle];
    const double left = positions[middle - 1] - positions.front() + 1;
    const double right = positions.back() - positions[middle] + 1;
    return (positions[middle - 1] * right + positions[middle] * left) / (left + right);
}

} // namespace

Order::Order(const OrderRules& rules, std::span<const Index> keys) : rules_(&rules), places_(keys.size())
{
    const Layers& layers = rules.layers;
    // In the order of the nest, with each container's own vertices before those of the containers within it.
    std::vector<Index> turnInNest(layers.graph->nodes.size());
    for (Index turn = 0; const Index node : layers.nest->outsideIn())
        turnInNest[node] = ++turn;
    for (Index layer = 0; layer < layers.layers.size(); ++layer) {
        std::vector<Index> nested = layers.layers[layer].vertices;
        std::ranges::stable_sort(nested, {}, [&](Index index) {
            const Vertex& vertex = layers.vertices[index];
            return std::pair(vertex.container == none ? 0 : turnInNest[vertex.container], !vertex.isBorder());
        });
        std::vector<Index> row;
        std::vector<Index> closings;
        for (const Index index : nested) {
            const Vertex& vertex = layers.vertices[index];
            for (; !closings.empty() && !layers.nest->holds(layers.vertices[closings.back()].subject, vertex.container);
                 closings.pop_back())
                row.push_back(closings.back());
            (vertex.role == Role::Closing ? closings : row).push_back(index);
        }
        row.insert(row.end(), closings.rbegin(), closings.rend());
        sortRow(row, layers, [&](Index index) {
            const Vertex& vertex = layers.vertices[index];
            if (vertex.isBorder())
                return Item{.turn = {settledContainers, keys[vertex.subject]}};
            return Item{.key = static_cast<double>(keys[index]), .weight = 1, .turn = rules.turns[index]};
        });
        rows_.push_back(std::move(row));
        notePlaces(layer);
    }
}

void Order::notePlaces(Index layer)
{
    for (Index place = 0; const Index vertex : rows_[layer])
        places_[vertex] = place++;
}

void Order::follow(Index layer, bool above, bool byMedian)
{
    std::vector<double> positions;
    sortRow(rows_[layer], rules_->layers, [&](Index vertex) {
        const auto ties = rules_->tiesOf(vertex, above);
        Item item{.weight = static_cast<double>(ties.size()), .turn = rules_->turns[vertex]};
        if (ties.empty())
            return item;
        positions.clear();
        for (const OrderRules::Tie& tie : ties)
            positions.push_back(static_cast<double>(positionOf(tie)));
        item.key =
            byMedian ? medianOf(positions) : std::accumulate(positions.begin(), positions.end(), 0.0) / item.weight;
        if (rules_->layers.vertices[vertex].isBorder())
            item.turn = {settledContainers, places_[ties.front().other]};
        return item;
    });
    notePlaces(layer);
}

/// Goes through the links by their upper ends, and sums those so far whose lower ends lie further right.
Cost Order::crossingsBelow(Index layer) const
{
    // Each port of the layer below gets a number, from the right.
    std::vector<Cost> ports;
    std::vector<Index> firstPorts;
    for (const Index vertex : rows_[layer + 1]) {
        firstPorts.push_back(countOf(ports));
        for (const OrderRules::Tie& tie : rules_->tiesOf(vertex, true))
            ports.push_back(tie.ownPort);
        std::sort(ports.begin() + firstPorts.back(), ports.end());
    }
    firstPorts.push_back(countOf(ports));
    const auto numberOf = [&](const OrderRules::Tie& tie) {
        const Index place = places_[tie.other];
        return ports.end() - std::lower_bound(ports.begin() + firstPorts[place], ports.begin() + firstPorts[place + 1],
                                              tie.otherPort);
    };

    std::vector<Cost> sums(ports.size() + 1); // A Fenwick tree.
    std::vector<OrderRules::Tie> ties;
    Cost cost = 0;
    for (const Index vertex : rows_[layer]) {
        const auto down = rules_->tiesOf(vertex, false);
        ties.assign(down.begin(), down.end());
        std::ranges::sort(ties, {}, [&](const auto& tie) { return std::pair(tie.ownPort, positionOf(tie)); });
        for (const OrderRules::Tie& tie : ties) {
            const std::ptrdiff_t number = numberOf(tie);
            for (std::ptrdiff_t i = number - 1; i > 0; i -= i & -i)
                cost += sums[i] * tie.weight;
            for (std::ptrdiff_t i = number; i < std::ssize(sums); i += i & -i)
                sums[i] += tie.weight;
        }
    }
    return cost;
}

Cost Order::cost() const
{
    Cost cost = 0;
    for (Index layer = 0; layer + 1 < rows_.size(); ++layer)
        cost += crossingsBelow(layer);
    if (rules_->levelNeighbours.empty())
        return cost;
    for (const std::vector<Index>& row : rows_) {
        Cost passing = 0; // How many edges within the row pass over this place.
        for (const Index vertex : row) {
            const auto& neighbours = rules_->levelNeighbours[vertex];
            const auto ending =
                std::ranges::count_if(neighbours, [&](Index other) { return places_[other] < places_[vertex]; });
            cost += (passing - ending) * rules_->costOfPassing(vertex);
            passing += std::ssize(neighbours) - 2 * ending;
        }
    }
    return cost;
}

} // namespace nearside::layout
