#include "core/compare/sequence.h"

namespace nearside {
namespace {

Placements ranksOf(const Sequence& sequence)
{
    Placements ranks(sequence.size());
    for (const std::string& key : sequence)
        ranks.emplace(key, ranks.size());
    return ranks;
}

/// Marks the longest run, with gaps allowed, in which the ranks rise. Items with no rank are never in it.
std::vector<bool> longestRise(const std::vector<std::optional<double>>& ranks)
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

} // namespace

std::string stackingKey(const Element& element)
{
    return std::to_string(element.id.size()) + ':' + element.id + element.extras->layer;
}

Sequence stackingOf(const Page& page)
{
    std::vector<Slot> stack = page.backToFront();
    std::ranges::stable_sort(stack, {}, [&](Slot slot) -> const Id& { return page.elements[slot].extras->layer; });
    Sequence keys;
    keys.reserve(stack.size());
    for (const Slot slot : stack)
        keys.push_back(stackingKey(page.elements[slot]));
    return keys;
}

Sequence layerOrderOf(const PageHeader& header)
{
    Sequence ids;
    std::ranges::transform(header.layers, std::back_inserter(ids), &Layer::id);
    return ids;
}

Placements placementsIn(const Sequence& side, const Sequence& base)
{
    const Placements baseRanks = ranksOf(base);
    std::vector<std::optional<double>> ranks(side.size());
    for (std::size_t i = 0; i < side.size(); ++i)
        if (const auto found = baseRanks.find(side[i]); found != baseRanks.end())
            ranks[i] = found->second;
    const std::vector<bool> stays = longestRise(ranks);

    // Each goes less than half a rank after the last that stayed, which leaves the other half for the other side.
    const double step = 0.5 / static_cast<double>(side.size() + 1);
    Placements placements;
    double rank = -1;
    for (std::size_t i = 0; i < side.size(); ++i) {
        rank = stays[i] ? *ranks[i] : rank + step;
        if (!stays[i])
            placements.emplace(side[i], rank);
    }
    return placements;
}

MergedOrder::MergedOrder(const Sequence& base, const Sequence& ours, const Sequence& theirs)
    : base_(ranksOf(base)), ours_(placementsIn(ours, base)), theirs_(placementsIn(theirs, base))
{}

double MergedOrder::rankOf(const std::string& key) const
{
    if (const auto found = ours_.find(key); found != ours_.end())
        return found->second;
    const auto found = theirs_.find(key);
    return found != theirs_.end() ? found->second + 0.5 : base_.at(key);
}

bool MergedOrder::isDisputed(const std::string& key) const
{
    if (!ours_.contains(key) || !theirs_.contains(key) || !base_.contains(key))
        return false;
    return (ours_.at(key) < base_.at(key)) != (theirs_.at(key) < base_.at(key));
}

} // namespace nearside
