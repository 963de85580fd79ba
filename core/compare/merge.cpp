#include "core/compare/merge.h"

#include "core/compare/diff.h"
#include "core/compare/page_merge.h"
#include "core/compare/page_pairs.h"
#include "core/compare/sequence.h"
#include "core/document/made_sound.h"

namespace nearside {
namespace {

/// Every page of three diagrams, under a key that its versions share.
struct PageVersions {
    std::map<std::string, Versions<Page>> byKey;
    Sequence base;
    Sequence ours;
    Sequence theirs;
};

/// The key of each page: that of its pair in the base, or a new one.
Sequence keysOf(const Document& side, const Document& base, const std::string& prefix)
{
    Sequence keys;
    for (const auto& pair : pairPages(side.pages, base.pages))
        keys.push_back(pair ? std::to_string(*pair) : prefix + std::to_string(keys.size()));
    return keys;
}

/// The pages whose keys are new, with those keys as their ids.
std::vector<Page> newPagesOf(const Document& side, const Sequence& keys, const std::string& prefix)
{
    std::vector<Page> pages;
    for (std::size_t i = 0; i < keys.size(); ++i)
        if (keys[i].starts_with(prefix))
            pages.emplace_back(side.pages[i]).id = keys[i];
    return pages;
}

PageVersions pageVersionsOf(const Document& base, const Document& ours, const Document& theirs)
{
    PageVersions pages{.ours = keysOf(ours, base, "ours"), .theirs = keysOf(theirs, base, "theirs")};
    const std::vector<Page> ourNew = newPagesOf(ours, pages.ours, "ours");
    const std::vector<Page> theirNew = newPagesOf(theirs, pages.theirs, "theirs");
    const PagePairs twins = pairNewPages(theirNew, ourNew);
    for (std::size_t i = 0; i < twins.size(); ++i)
        if (twins[i])
            *std::ranges::find(pages.theirs, theirNew[i].id) = ourNew[*twins[i]].id;

    for (const Page& page : base.pages)
        pages.byKey[pages.base.emplace_back(std::to_string(pages.base.size()))].base = &page;
    for (std::size_t i = 0; i < ours.pages.size(); ++i)
        pages.byKey[pages.ours[i]].ours = &ours.pages[i];
    for (std::size_t i = 0; i < theirs.pages.size(); ++i)
        pages.byKey[pages.theirs[i]].theirs = &theirs.pages[i];
    return pages;
}

std::optional<Page> mergedPage(const Versions<Page>& page, std::unordered_set<Id>& takenIds,
                               std::vector<std::string>& conflicts)
{
    if (page.ours && page.theirs)
        return mergePage(page.base ? *page.base : Page{}, *page.ours, *page.theirs, takenIds, conflicts);
    if (page.base && differencesBetween(*page.base, *page.any()).empty())
        return std::nullopt;
    if (page.base)
        conflicts.push_back(titleOf(page.any()->header) + ": " + page.removedBut("changed it"));
    return *page.any();
}

} // namespace

Merge merge(const Document& base, const Document& ours, const Document& theirs)
{
    std::unordered_set<Id> takenIds;
    for (const Document* document : {&base, &ours, &theirs})
        for (const Page& page : document->pages)
            for (const Element& element : page.elements.all())
                takenIds.insert(element.id);

    std::vector<std::string> conflicts;
    Document merged = mergeSettings(Versions<Document>{&base, &ours, &theirs}, "the diagram", conflicts);

    const PageVersions pages = pageVersionsOf(base, ours, theirs);
    const MergedOrder order(pages.base, pages.ours, pages.theirs);
    std::map<double, std::string> keys;
    for (const std::string& key : std::views::keys(pages.byKey))
        keys[order.rankOf(key)] = key;
    for (const std::string& key : std::views::values(keys)) {
        auto page = mergedPage(pages.byKey.at(key), takenIds, conflicts);
        if (page && order.isDisputed(key))
            conflicts.push_back(titleOf(page->header) + ": " + std::string(disputedOrder));
        if (page)
            merged.pages.push_back(std::move(*page));
    }

    // What is left to repair here, such as an end glued to a vertex that is gone, is a conflict too.
    Reading sound = madeSound(merged);
    std::ranges::copy(sound.notes.lines(), std::back_inserter(conflicts));
    return {std::move(sound.document), std::move(conflicts)};
}

} // namespace nearside
