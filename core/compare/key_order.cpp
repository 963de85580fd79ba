#include "core/compare/key_order.h"

namespace nearside {

std::string stackingKey(const Element& element)
{
    return std::to_string(element.id.size()) + ':' + element.id + element.extras->layer;
}

KeyOrder stackingOf(const Page& page)
{
    std::vector<const Element*> stack;
    stack.reserve(page.elements.size());
    for (const Element& element : page.elements.all())
        stack.push_back(&element);
    const auto isBehind = [](const Element* a, const Element* b) {
        return std::tie(a->extras->layer, a->order, a->id) < std::tie(b->extras->layer, b->order, b->id);
    };
    if (!std::ranges::is_sorted(stack, isBehind))
        std::ranges::sort(stack, isBehind);
    KeyOrder keys;
    keys.reserve(stack.size());
    for (const Element* element : stack)
        keys.push_back(stackingKey(*element));
    return keys;
}

KeyOrder layerOrderOf(const PageHeader& header)
{
    KeyOrder ids;
    std::ranges::transform(header.layers, std::back_inserter(ids), &Layer::id);
    return ids;
}

Ranks ranksOf(const KeyOrder& order)
{
    Ranks ranks(order.size());
    for (const std::string& key : order)
        ranks.emplace(key, ranks.size());
    return ranks;
}

std::vector<std::optional<std::size_t>> ranksIn(const Ranks& ranks, const KeyOrder& order)
{
    std::vector<std::optional<std::size_t>> found(order.size());
    for (std::size_t i = 0; i < order.size(); ++i)
        if (const auto entry = ranks.find(order[i]); entry != ranks.end())
            found[i] = entry->second;
    return found;
}

std::vector<bool> longestRise(const std::vector<std::optional<std::size_t>>& ranks)
{
    std::vector<std::size_t> lastOfLength;
    std::vector<std::optional<std::size_t>> previous(ranks.size());
    for (std::size_t i = 0; i < ranks.size(); ++i) {
        if (!ranks[i])
            continue;
        const auto place = std::ranges::lower_bound(lastOfLength, *ranks[i], {}, [&](auto at) { return *ranks[at]; });
        if (place != lastOfLength.begin())
            previous[i] = *std::prev(place);
        (place == lastOfLength.end() ? lastOfLength.emplace_back() : *place) = i;
    }
    std::vector<bool> marks(ranks.size());
    if (!lastOfLength.empty())
        for (std::optional at = lastOfLength.back(); at; at = previous[*at])
            marks[*at] = true;
    return marks;
}

std::unordered_set<std::string> keysPlaced(const KeyOrder& before, const KeyOrder& after)
{
    std::unordered_set<std::string> placed;
    if (before == after)
        return placed;
    const std::vector<bool> stays = longestRise(ranksIn(ranksOf(before), after));
    for (std::size_t i = 0; i < after.size(); ++i)
        if (!stays[i])
            placed.insert(after[i]);
    return placed;
}

} // namespace nearside
