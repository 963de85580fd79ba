#include "core/compare/page_pairs.h"

#include "core/document/document.h"

#include <map>
#include <set>
#include <unordered_map>

namespace nearside {
namespace {

bool isAnyPage(const Page& /*page*/)
{
    return true;
}

bool isEmptyPage(const Page& page)
{
    return page.elements.empty();
}

/// Throughout, `i` is an index in `after`, and `j` one in `before`.
class PagePairing {
public:
    PagePairing(std::span<const Page> after, std::span<const Page> before)
        : pairs(after.size()), after_(after), before_(before), taken_(before.size())
    {}

    /// Pages that also have one name come first, since most of a page's elements may have moved to another.
    void pairBySharedElements(const PageTraits& traits)
    {
        std::unordered_map<std::string, std::optional<std::size_t>> homes; // None for what several pages have.
        for (std::size_t j = 0; j < before_.size(); ++j)
            for (std::string& trait : traits(before_[j]))
                if (auto& home = homes.try_emplace(std::move(trait), j).first->second; home != j)
                    home.reset();

        using Indices = std::pair<std::size_t, std::size_t>;
        std::map<Indices, std::size_t> shared;
        for (std::size_t i = 0; i < after_.size(); ++i)
            for (const std::string& trait : traits(after_[i]))
                if (const auto home = homes.find(trait); home != homes.end() && home->second)
                    ++shared[{i, *home->second}];

        std::vector<std::pair<Indices, std::size_t>> ranked(shared.begin(), shared.end());
        std::ranges::stable_sort(ranked, std::greater{}, [&](const auto& entry) {
            return std::pair(shareName(entry.first.first, entry.first.second), entry.second);
        });
        for (const auto& [i, j] : std::views::keys(ranked))
            if (!pairs[i] && !taken_[j])
                pair(i, j);
    }

    /// The pages that changed their names, while a page that is left over has the old name or had the new one.
    [[nodiscard]] std::vector<std::size_t> renamedBesideNamesakes() const
    {
        const auto oldNames = leftOver(isAnyPage);
        std::set<std::string_view> newNames;
        for (std::size_t i = 0; i < after_.size(); ++i)
            if (!pairs[i])
                newNames.insert(after_[i].header.name);
        std::vector<std::size_t> renamed;
        for (std::size_t i = 0; i < after_.size(); ++i) {
            if (!pairs[i] || shareName(i, *pairs[i]))
                continue;
            const std::string& name = after_[i].header.name;
            const std::string& oldName = before_[*pairs[i]].header.name;
            const bool onlyNumbered = name == defaultPageName(i) && oldName == defaultPageName(*pairs[i]);
            if (!onlyNumbered && (oldNames.contains(name) || newNames.contains(oldName)))
                renamed.push_back(i);
        }
        return renamed;
    }

    /// Pairs the pages that are left by name, where `fitsAfter` and `fitsBefore` accept them.
    void pairByName(bool (*fitsAfter)(const Page&), bool (*fitsBefore)(const Page&))
    {
        auto namesakes = leftOver(fitsBefore);
        for (std::size_t i = 0; i < after_.size(); ++i) {
            const auto first = namesakes.lower_bound(after_[i].header.name);
            if (!pairs[i] && fitsAfter(after_[i]) && first != namesakes.end() && shareName(i, first->second)) {
                pair(i, first->second);
                namesakes.erase(first);
            }
        }
    }

    void pairEmptyByNeighbours()
    {
        for (std::size_t i = 0; i < after_.size(); ++i) {
            if (pairs[i] || (i > 0 && !pairs[i - 1]))
                continue;
            const std::size_t j = i == 0 ? 0 : *pairs[i - 1] + 1;
            const bool sameNext = i + 1 == after_.size() ? j + 1 == before_.size() : pairs[i + 1] == j + 1;
            if (sameNext && !taken_[j] && before_[j].elements.empty())
                pair(i, j);
        }
    }

    PagePairs pairs;

private:
    void pair(std::size_t i, std::size_t j)
    {
        pairs[i] = j;
        taken_[j] = true;
    }

    [[nodiscard]] bool shareName(std::size_t i, std::size_t j) const
    {
        return after_[i].header.name == before_[j].header.name;
    }

    /// The pages of `before` that have no pair yet, by name.
    [[nodiscard]] std::multimap<std::string_view, std::size_t> leftOver(bool (*fits)(const Page&)) const
    {
        std::multimap<std::string_view, std::size_t> pages;
        for (std::size_t j = 0; j < before_.size(); ++j)
            if (!taken_[j] && fits(before_[j]))
                pages.emplace(before_[j].header.name, j);
        return pages;
    }

    std::span<const Page> after_;
    std::span<const Page> before_;
    std::vector<bool> taken_;
};

} // namespace

PairedPages pairPages(std::span<const Page> after, std::span<const Page> before, const PageTraits& traits)
{
    if (after.size() == 1 && before.size() == 1 && after[0].header.name == before[0].header.name)
        return {PagePairs(1, 0)};
    PagePairing pairing(after, before);
    pairing.pairBySharedElements(traits);
    std::vector<std::size_t> unsure = pairing.renamedBesideNamesakes();
    pairing.pairByName(isAnyPage, isAnyPage);
    pairing.pairEmptyByNeighbours();
    return {std::move(pairing.pairs), std::move(unsure)};
}

PagePairs pairNewPages(std::span<const Page> theirs, std::span<const Page> ours, const PageTraits& traits)
{
    PagePairing pairing(theirs, ours);
    pairing.pairBySharedElements(traits);
    pairing.pairByName(isAnyPage, isEmptyPage);
    pairing.pairByName(isEmptyPage, isAnyPage);
    return std::move(pairing.pairs);
}

} // namespace nearside
