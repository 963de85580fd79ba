#include "core/compare/merge.h"

#include "core/compare/alignment.h"
#include "core/compare/containment.h"
#include "core/compare/diff.h"
#include "core/compare/element_merge.h"
#include "core/compare/enclosures.h"
#include "core/compare/order_merge.h"
#include "core/compare/page_merge.h"
#include "core/document/made_sound.h"

#include <deque>

namespace nearside {
namespace {

KeyOrder pageOrderOf(const Document& document)
{
    KeyOrder ids;
    std::ranges::transform(document.pages, std::back_inserter(ids), &Page::id);
    return ids;
}

std::unordered_set<Id> elementIdsIn(const Document& document)
{
    std::unordered_set<Id> ids;
    for (const Page& page : document.pages)
        for (const Element& element : page.elements.all())
            ids.insert(element.id);
    return ids;
}

class DiagramMerger {
public:
    explicit DiagramMerger(AlignedVersions versions) : versions_(std::move(versions)) {}

    Merge merge(const Id& layerId)
    {
        draftPages();
        setAsideRemovedPages();
        mergeElements(pages_, removed_);
        for (PageDraft& page : pages_) {
            mergePageAroundElements(page);
            keepContentsTogether(page);
        }

        KeyOrder order;
        std::ranges::transform(pages_, std::back_inserter(order), [](const PageDraft& page) { return page.result.id; });
        const Ranks places = ranksOf(order);
        for (const Doubt& doubt : versions_.doubts)
            pages_[places.contains(doubt.page) ? places.at(doubt.page) : 0].addConflict(doubt.matter, doubt.message);

        Merge result{.baseIsUnsettled = baseIsUnsettled_,
                     .fromBase = ranksIn(places, pageOrderOf(versions_.base)),
                     .fromOurs = ranksIn(places, pageOrderOf(versions_.ours)),
                     .fromTheirs = ranksIn(places, pageOrderOf(versions_.theirs))};
        pages_.front().unsettled.merge(unsettledOverall_);
        Document merged = pages_.front().mergeSettings(
            Versions<Document>{&versions_.base, &versions_.ours, &versions_.theirs}, {Part::Diagram}, {});
        for (PageDraft& page : pages_) {
            addConflictsTo(page, layerId);
            std::ranges::move(page.conflicts, std::back_inserter(result.conflicts));
            merged.pages.push_back(std::move(page.result));
        }
        Reading sound = madeSound(merged);
        std::ranges::copy(sound.notes.lines(), std::back_inserter(result.conflicts));
        result.document = std::move(sound.document);
        return result;
    }

private:
    /// Makes a draft of each page that either side has, in the merged order.
    void draftPages()
    {
        std::unordered_map<Id, PageDraft> drafts;
        for (const Page& page : versions_.ours.pages)
            drafts[page.id].versions.ours = &page;
        for (const Page& page : versions_.theirs.pages)
            drafts[page.id].versions.theirs = &page;
        for (const Page& page : versions_.base.pages) {
            drafts[page.id].versions.base = &page;
            readDisputes(drafts[page.id]);
        }
        const MergedOrder order =
            mergeOrder(pageOrderOf(versions_.base), pageOrderOf(versions_.ours), pageOrderOf(versions_.theirs),
                       unsettledOverall_.contains({Part::PageOrder}));
        for (const Id& id : order.keys) {
            PageDraft& page = pages_.emplace_back(std::move(drafts.at(id)));
            page.result.id = id;
            if (order.disputed.contains(id))
                page.addConflict(Matter{Part::PageOrder}, disputedOrder);
        }
        // Both sides removed these, but either may have moved their elements to other pages.
        const Ranks kept = ranksOf(order.keys);
        for (const Page& page : versions_.base.pages)
            if (!kept.contains(page.id))
                removed_.push_back(std::move(drafts.at(page.id)));
    }

    /// A layer of conflicts that a side has too was committed, so that base is a real version like any other.
    void readDisputes(PageDraft& page)
    {
        for (const Layer& layer : page.versions.base->header.layers) {
            const auto has = [&](const Page* side) {
                return side && std::ranges::find(side->header.layers, layer) != side->header.layers.end();
            };
            if (!isConflictLayer(layer) || has(page.versions.ours) || has(page.versions.theirs))
                continue;
            baseIsUnsettled_ = true;
            for (const auto& [listed, fields] : disputesListedOn(layer)) {
                Matter matter = listed;
                if (matter.part == Part::Element && versions_.baseIds.contains(matter.id))
                    matter.id = versions_.baseIds.at(matter.id);
                const bool overall = matter.part == Part::Diagram || matter.part == Part::PageOrder;
                (overall ? unsettledOverall_ : page.unsettled)[matter].insert(fields.begin(), fields.end());
            }
        }
    }

    /// A page that one side removed goes, unless the other changed it or no page would be left.
    void setAsideRemovedPages()
    {
        const auto isRemoved = [](const PageDraft& page) {
            return page.versions.base && (!page.versions.ours || !page.versions.theirs);
        };
        if (std::ranges::none_of(pages_, isRemoved))
            return;
        ourIds_ = elementIdsIn(versions_.ours);
        theirIds_ = elementIdsIn(versions_.theirs);
        for (PageDraft& page : pages_)
            if (isRemoved(page) && isChanged(page))
                undoRemoval(page, "changed it");
        if (std::ranges::all_of(pages_, isRemoved))
            for (PageDraft& page : pages_)
                undoRemoval(page, "removed the other pages");
        for (PageDraft& page : std::exchange(pages_, {}))
            (isRemoved(page) ? removed_ : pages_).push_back(std::move(page));
    }

    /// For a removed page. A change to an element that was moved out follows it, unless it is to its place.
    [[nodiscard]] bool isChanged(const PageDraft& page) const
    {
        const Page& base = *page.versions.base;
        const Page& kept = *page.versions.any();
        const auto isPlacedAnew = [&](const Element& element) {
            const Element* old = base.elements.find(element.id);
            return old && !isPlacedAlike(*old, element);
        };
        return std::ranges::any_of(kept.elements.all(), isPlacedAnew) ||
               !differencesBetween(withoutMovedOut(page, base), withoutMovedOut(page, kept)).empty();
    }

    /// A version of a removed page, without the elements that the side which removed it first moved to other pages.
    [[nodiscard]] Page withoutMovedOut(const PageDraft& page, Page version) const
    {
        const std::unordered_set<Id>& elsewhere = page.versions.ours ? theirIds_ : ourIds_;
        for (const Element& element : page.versions.base->elements.all())
            if (elsewhere.contains(element.id))
                version.elements.erase(element.id);
        return version;
    }

    void undoRemoval(PageDraft& page, std::string_view deed)
    {
        page.addConflict(Matter{Part::Page}, page.versions.removedBut(deed));
        const Page& restored = restored_.emplace_back(withoutMovedOut(page, *page.versions.base));
        (page.versions.ours ? page.versions.theirs : page.versions.ours) = &restored;
    }

    static void addConflictsTo(PageDraft& page, const Id& layerId)
    {
        if (page.disputes.empty())
            return;
        // A copy of something hidden must not come into view, and so into the next export.
        const bool allShow =
            std::ranges::all_of(page.rivals, [&](const Element& rival) { return page.result.layerOf(rival).visible; });
        const Id layer = addConflictLayer(page.result.header, layerId, page.disputes).id;
        if (!allShow)
            std::ranges::find(page.result.header.layers, layer, &Layer::id)->visible = false;
        for (Element& rival : page.rivals) {
            rival.extras.edit().layer = layer;
            // In a group with the current version, the incoming one could not be selected by itself.
            rival.extras.edit().group.clear();
            rival.order = static_cast<double>(page.result.elements.size());
            page.result.elements.put(std::move(rival));
        }
    }

    AlignedVersions versions_;
    std::vector<PageDraft> pages_;
    std::vector<PageDraft> removed_;
    std::deque<Page> restored_; ///< Removed pages that stay, as the side that removed them last had them.
    std::unordered_set<Id> ourIds_;
    std::unordered_set<Id> theirIds_;
    Disputes unsettledOverall_; ///< What the base has in dispute beyond single pages.
    bool baseIsUnsettled_ = false;
};

} // namespace

Merge merge(const Reading& base, const Reading& ours, const Reading& theirs, const Id& layerId)
{
    Merge result = DiagramMerger(align(base, ours, theirs)).merge(layerId);
    const bool lacksIds = !base.hasOwnIds || !ours.hasOwnIds || !theirs.hasOwnIds;
    if (ours.form.isBare() && lacksIds && result.conflicts.empty())
        dealIdsAgain(result.document,
                     elementCountOf(base.document) + elementCountOf(ours.document) + elementCountOf(theirs.document));
    return result;
}

} // namespace nearside
