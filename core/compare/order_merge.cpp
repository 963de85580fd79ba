#include "core/compare/order_merge.h"

#include <span>

namespace nearside {
namespace {

/// A key that all three versions have, and its rank among those in each of them.
struct Ranked {
    const std::string* key = nullptr;
    std::size_t base = 0;
    std::size_t ours = 0;
    std::size_t theirs = 0;
    std::size_t merged = 0;
};
using RankIn = std::size_t Ranked::*;

KeyOrder keysAlsoIn(const Ranks& others, const KeyOrder& order)
{
    KeyOrder shared;
    std::ranges::copy_if(order, std::back_inserter(shared), [&](const auto& key) { return others.contains(key); });
    return shared;
}

/// Two keys stay in the base's order unless a side swapped them.
bool goesFirst(const Ranked& a, const Ranked& b)
{
    return a.base < b.base ? a.ours < b.ours && a.theirs < b.theirs : a.ours < b.ours || a.theirs < b.theirs;
}

/// A merge sort. The library's sorts must not be given `goesFirst`, which can put a before b, b before c and c before
/// a.
void sortBySwaps(std::span<Ranked> items)
{
    if (items.size() < 2)
        return;
    const std::size_t half = items.size() / 2;
    sortBySwaps(items.first(half));
    sortBySwaps(items.subspan(half));
    const std::vector<Ranked> left(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(half));
    for (std::size_t from = 0, right = half, to = 0; from < half; ++to)
        items[to] = right < items.size() && goesFirst(items[right], left[from]) ? items[right++] : left[from++];
}

/// How many pairs two versions have in opposite orders. The items' ranks are the numbers from `first` on.
std::size_t swapsBetween(std::span<const Ranked> items, std::size_t first, RankIn one, RankIn other)
{
    std::vector<std::size_t> ranks(items.size());
    for (const Ranked& item : items)
        ranks[item.*one - first] = item.*other - first;
    std::vector<std::size_t> seen(items.size() + 1); // A Fenwick tree.
    std::size_t swaps = 0;
    for (const std::size_t rank : ranks | std::views::reverse) {
        for (std::size_t i = rank; i > 0; i &= i - 1)
            swaps += seen[i];
        for (std::size_t i = rank + 1; i < seen.size(); i += i & (~i + 1))
            ++seen[i];
    }
    return swaps;
}

/// False if no order has all the swaps that the sides made, and no others.
bool makeBothSidesSwaps(std::span<Ranked> items, std::size_t first)
{
    sortBySwaps(items);
    for (std::size_t i = 0; i < items.size(); ++i)
        items[i].merged = first + i;
    const auto swaps = [&](RankIn one, RankIn other) { return swapsBetween(items, first, one, other); };
    const std::size_t byOurs = swaps(&Ranked::base, &Ranked::ours);
    const std::size_t byTheirs = swaps(&Ranked::base, &Ranked::theirs);
    const std::size_t byEither = (byOurs + byTheirs + swaps(&Ranked::ours, &Ranked::theirs)) / 2;
    // Each pair that either side swapped must be swapped in the result, and no other. That holds just if going from the
    // base to the result by way of either side takes no more swaps than going directly.
    return swaps(&Ranked::base, &Ranked::merged) == byEither &&
           byOurs + swaps(&Ranked::ours, &Ranked::merged) == byEither &&
           byTheirs + swaps(&Ranked::theirs, &Ranked::merged) == byEither;
}

KeyOrder keysBy(std::span<Ranked> items, RankIn rank)
{
    std::ranges::sort(items, {}, rank);
    KeyOrder keys;
    keys.reserve(items.size());
    for (const Ranked& item : items)
        keys.push_back(*item.key);
    return keys;
}

void mergeStretch(std::span<Ranked> items, bool unsettled, MergedOrder& order)
{
    const std::size_t first = items.front().base;
    const bool agreed = std::ranges::all_of(items, [](const Ranked& item) { return item.ours == item.theirs; });
    if (agreed || unsettled || !makeBothSidesSwaps(items, first)) {
        if (!agreed) {
            const KeyOrder before = keysBy(items, unsettled ? &Ranked::ours : &Ranked::base);
            order.disputed.merge(keysPlaced(before, keysBy(items, &Ranked::theirs)));
        }
        std::ranges::sort(items, {}, &Ranked::ours);
    }
    for (const Ranked& item : items)
        order.keys.push_back(*item.key);
}

/// The three hold the same keys. Each stretch that no key entered or left is merged alone, so a dispute stays in it.
MergedOrder mergeSameKeys(const KeyOrder& base, const KeyOrder& ours, const KeyOrder& theirs, bool unsettled)
{
    const Ranks inOurs = ranksOf(ours);
    const Ranks inTheirs = ranksOf(theirs);
    MergedOrder order;
    std::vector<Ranked> stretch;
    std::size_t reach = 0;
    for (std::size_t i = 0; i < base.size(); ++i) {
        stretch.push_back({&base[i], i, inOurs.at(base[i]), inTheirs.at(base[i])});
        reach = std::max({reach, stretch.back().ours, stretch.back().theirs});
        if (reach == i) {
            mergeStretch(stretch, unsettled, order);
            stretch.clear();
        }
    }
    return order;
}

/// For each key of a side, the first gap of the merged order that it may go in. `ranks` are the side's keys' ranks
/// there. The gap follows all that the side has before the key, but for what the other side moved past it.
std::vector<std::size_t> firstGapsFor(const std::vector<std::optional<std::size_t>>& ranks)
{
    constexpr std::size_t none = std::numeric_limits<std::size_t>::max();
    std::vector<std::size_t> leastFrom(ranks.size() + 1, none);
    for (std::size_t i = ranks.size(); i-- > 0;)
        leastFrom[i] = std::min(leastFrom[i + 1], ranks[i].value_or(none));
    const std::vector<bool> stays = longestRise(ranks);
    std::vector<std::size_t> gaps(ranks.size());
    std::size_t afterAll = 0;
    std::size_t afterStaying = 0;
    for (std::size_t i = 0; i < ranks.size(); ++i) {
        afterAll = ranks[i] ? std::max(afterAll, *ranks[i] + 1) : afterAll;
        afterStaying = stays[i] ? *ranks[i] + 1 : afterStaying;
        gaps[i] = afterAll <= leastFrom[i] ? afterAll : afterStaying;
    }
    return gaps;
}

/// Adds the keys of `side` that `order` lacks. At one place they follow those that the other side added, and
/// those that it kept and the base has before them.
KeyOrder withRestOf(const KeyOrder& side, KeyOrder order, const Ranks& inBase)
{
    const Ranks inSide = ranksOf(side);
    const auto precedes = [&](const std::string& other, const std::string& own) {
        return !inSide.contains(other) &&
               (!inBase.contains(other) || (inBase.contains(own) && inBase.at(other) < inBase.at(own)));
    };
    const auto ranks = ranksIn(ranksOf(order), side);
    const std::vector<std::size_t> gaps = firstGapsFor(ranks);
    KeyOrder whole;
    std::size_t next = 0;
    for (std::size_t i = 0; i < side.size(); ++i) {
        if (ranks[i])
            continue;
        while (next < gaps[i] || (next < order.size() && precedes(order[next], side[i])))
            whole.push_back(std::move(order[next++]));
        whole.push_back(side[i]);
    }
    while (next < order.size())
        whole.push_back(std::move(order[next++]));
    return whole;
}

} // namespace

MergedOrder mergeOrder(const KeyOrder& base, const KeyOrder& ours, const KeyOrder& theirs, bool unsettled)
{
    if (ours == theirs)
        return {ours};
    const Ranks inBase = ranksOf(base);
    const Ranks inTheirs = ranksOf(theirs);
    const KeyOrder oursShared = keysAlsoIn(inTheirs, ours);
    const Ranks inBoth = ranksOf(oursShared);
    const KeyOrder theirsShared = keysAlsoIn(inBoth, theirs);
    MergedOrder order = mergeSameKeys(keysAlsoIn(inBoth, base), keysAlsoIn(inBase, oursShared),
                                      keysAlsoIn(inBase, theirsShared), unsettled);
    // What both added has no old place, so they must have put it in the same one.
    for (std::size_t i = 0; i < oursShared.size(); ++i)
        if (!inBase.contains(oursShared[i]) && oursShared[i] != theirsShared[i])
            order.disputed.insert(oursShared[i]);
    order.keys = withRestOf(theirs, withRestOf(ours, std::move(order.keys), inBase), inBase);
    return order;
}

} // namespace nearside
