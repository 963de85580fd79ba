#include "core/compare/part_pairs.h"

#include "core/compare/loose_ids.h"

#include <map>

namespace nearside {
namespace {

class PartPairer {
public:
    PartPairer(const std::vector<PartSketch>& before, const std::vector<PartSketch>& after)
        : lists_{&before, &after}, partners_{Partners(before.size()), Partners(after.size())}
    {}

    std::vector<std::optional<std::size_t>> pairs()
    {
        using Key = std::optional<std::string>;
        const auto alone = [](std::size_t before, std::size_t after) { return before == 1 && after == 1; };
        const auto anyNumber = [](std::size_t, std::size_t) { return true; };
        pairBy([](const PartSketch& part, const std::string&) { return part.isLoose ? Key{} : part.id; }, alone);
        pairBy([](const PartSketch& part, const std::string&) { return part.content.empty() ? Key{} : part.content; },
               alone);
        pairByClues();
        if (!someChangedIds()) {
            pairBy([](const PartSketch& part, const std::string&) { return Key(part.id); }, alone);
        } else {
            pairBy([](const PartSketch& part, const std::string& gap) { return Key(gap + part.content); }, anyNumber);
            pairBy([](const PartSketch& part, const std::string& gap) { return part.isLoose ? gap : Key{}; },
                   std::equal_to{});
        }
        return std::move(partners_[1]);
    }

private:
    using Partners = std::vector<std::optional<std::size_t>>;
    using Sharers = std::array<std::vector<std::size_t>, 2>; ///< Before and after.

    [[nodiscard]] const PartSketch& sketch(std::size_t list, std::size_t index) const { return (*lists_[list])[index]; }

    /// Two different ids that files gave are two parts, however alike they look.
    void pair(std::size_t old, std::size_t now)
    {
        if (sketch(0, old).isLoose || sketch(1, now).isLoose || sketch(0, old).id == sketch(1, now).id) {
            partners_[0][old] = now;
            partners_[1][now] = old;
        }
    }

    /// Pairs in order those that are left and have the same `keyOf(part, gap)`, if their numbers are `wanted`. The gap
    /// names the last paired part before it.
    void pairBy(const auto& keyOf, const auto& wanted)
    {
        std::unordered_map<std::string, Sharers> byKey;
        for (const std::size_t list : {0, 1}) {
            std::string gap = ":";
            for (std::size_t index = 0; index < partners_[list].size(); ++index) {
                if (const auto partner = partners_[list][index])
                    gap = std::to_string(list == 0 ? index : *partner) + ':';
                else if (auto key = keyOf(sketch(list, index), gap))
                    byKey[std::move(*key)][list].push_back(index);
            }
        }
        for (const auto& [before, after] : std::views::values(byKey))
            for (std::size_t i = 0; wanted(before.size(), after.size()) && i < std::min(before.size(), after.size());
                 ++i)
                pair(before[i], after[i]);
    }

    /// A clue that just two have is a vote for them. They are paired if no other is as good for either.
    void pairByClues()
    {
        std::unordered_map<std::string_view, Sharers> byClue;
        for (const std::size_t list : {0, 1})
            for (std::size_t index = 0; index < partners_[list].size(); ++index)
                if (!partners_[list][index] && sketch(list, index).isLoose)
                    for (const std::string& clue : sketch(list, index).clues)
                        byClue[clue][list].push_back(index);
        std::map<std::array<std::size_t, 2>, int> votes;
        for (const auto& [before, after] : std::views::values(byClue))
            if (before.size() == 1 && after.size() == 1)
                ++votes[{before.front(), after.front()}];

        struct Best {
            int votes = 0;
            bool isTied = false;
        };
        std::array<std::unordered_map<std::size_t, Best>, 2> best;
        for (const auto& [both, count] : votes)
            for (const std::size_t list : {0, 1})
                if (Best& own = best[list][both[list]]; count >= own.votes)
                    own = {count, count == own.votes};
        for (const auto& [both, count] : votes) {
            const Best old = best[0][both[0]];
            const Best now = best[1][both[1]];
            if (old.votes == count && now.votes == count && !old.isTied && !now.isTied)
                pair(both[0], both[1]);
        }
    }

    [[nodiscard]] bool someChangedIds() const
    {
        for (std::size_t now = 0; now < partners_[1].size(); ++now)
            if (const auto old = partners_[1][now]; old && sketch(0, *old).id != sketch(1, now).id)
                return true;
        return false;
    }

    std::array<const std::vector<PartSketch>*, 2> lists_;
    std::array<Partners, 2> partners_;
};

/// The contents of those parts with counted ids that `others` has not got under the same id.
std::unordered_set<std::string_view> countedContentsNotIn(const std::vector<PartSketch>& others,
                                                          const std::vector<PartSketch>& parts)
{
    std::unordered_map<std::string_view, std::string_view> byId;
    for (const PartSketch& other : others)
        if (isCounted(other.id))
            byId.emplace(other.id, other.content);
    std::unordered_set<std::string_view> contents;
    for (const PartSketch& part : parts)
        if (isCounted(part.id) && !part.content.empty() && byId[part.id] != part.content)
            contents.insert(part.content);
    return contents;
}

} // namespace

bool isRenumbered(const std::vector<PartSketch>& before, const std::vector<PartSketch>& after)
{
    const auto gone = countedContentsNotIn(after, before);
    return std::ranges::any_of(countedContentsNotIn(before, after),
                               [&](std::string_view content) { return gone.contains(content); });
}

bool isGuessedPair(const PartSketch& old, const PartSketch& now)
{
    const auto isShared = [&](const std::string& clue) { return std::ranges::binary_search(now.clues, clue); };
    return (old.isLoose || now.isLoose) && !(old.hasRole && now.hasRole) && !old.content.empty() &&
           old.content != now.content && std::ranges::none_of(old.clues, isShared);
}

std::vector<std::optional<std::size_t>> pairParts(const std::vector<PartSketch>& before,
                                                  const std::vector<PartSketch>& after)
{
    return PartPairer(before, after).pairs();
}

} // namespace nearside
