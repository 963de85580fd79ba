#include "core/compare/page_pairs.h"

#include <map>
#include <unordered_map>

namespace nearside {
namespace {

class PagePairing {
public:
    PagePairing(std::span<const Page> after, std::span<const Page> before)
        : pairs(after.size()), after_(after), before_(before), taken_(before.size())
    {
        pairBySharedElements();
    }

    /// Pairs those that are left, where `isSame(indexAfter, indexBefore)`.
    void pairWhere(auto isSame)
    {
        for (std::size_t i = 0; i < after_.size(); ++i)
            for (std::size_t j = 0; j < before_.size() && !pairs[i]; ++j)
                if (!taken_[j] && isSame(i, j))
                    pair(i, j);
    }

    [[nodiscard]] bool shareName(std::size_t i, std::size_t j) const
    {
        return after_[i].header.name == before_[j].header.name;
    }
    [[nodiscard]] bool oneIsEmpty(std::size_t i, std::size_t j) const
    {
        return after_[i].elements.empty() || before_[j].elements.empty();
    }

    PagePairs pairs;

private:
    void pair(std::size_t i, std::size_t j)
    {
        pairs[i] = j;
        taken_[j] = true;
    }

    void pairBySharedElements()
    {
        std::unordered_map<std::string_view, std::size_t> homes;
        for (std::size_t j = 0; j < before_.size(); ++j)
            for (const Element& element : before_[j].elements.all())
                homes.emplace(element.id, j);

        using Indices = std::pair<std::size_t, std::size_t>;
        std::map<Indices, std::size_t> shared;
        for (std::size_t i = 0; i < after_.size(); ++i)
            for (const Element& element : after_[i].elements.all())
                if (const auto home = homes.find(element.id); home != homes.end())
                    ++shared[{i, home->second}];

        std::vector<std::pair<Indices, std::size_t>> ranked(shared.begin(), shared.end());
        std::ranges::stable_sort(ranked, std::greater{}, [](const auto& entry) { return entry.second; });
        for (const auto& [i, j] : std::views::keys(ranked))
            if (!pairs[i] && !taken_[j])
                pair(i, j);
    }

    std::span<const Page> after_;
    std::span<const Page> before_;
    std::vector<bool> taken_;
};

} // namespace

PagePairs pairPages(std::span<const Page> after, std::span<const Page> before)
{
    PagePairing pairing(after, before);
    pairing.pairWhere([&](std::size_t i, std::size_t j) { return pairing.shareName(i, j); });
    pairing.pairWhere([&](std::size_t i, std::size_t j) { return i == j && pairing.oneIsEmpty(i, j); });
    return pairing.pairs;
}

PagePairs pairNewPages(std::span<const Page> theirs, std::span<const Page> ours)
{
    PagePairing pairing(theirs, ours);
    pairing.pairWhere(
        [&](std::size_t i, std::size_t j) { return pairing.shareName(i, j) && pairing.oneIsEmpty(i, j); });
    return pairing.pairs;
}

} // namespace nearside
