#include "core/compare/element_merge.h"

#include "core/compare/containment.h"
#include "core/compare/content_merge.h"
#include "core/compare/enclosures.h"
#include "core/document/definition_rings.h"
#include "core/document/references.h"
#include "core/scene/scene.h"

#include <unordered_map>

namespace nearside {
namespace {

/// The page on which each version has an element, or null.
struct Homes {
    PageDraft* base = nullptr;
    PageDraft* ours = nullptr;
    PageDraft* theirs = nullptr;
};

/// True if there is such an element, and it has `glue` as its reference at `index`.
bool hasReference(const Element* element, std::size_t index, const Glue& glue)
{
    const Glue* own = element ? referenceAt(*element, index) : nullptr;
    return own && *own == glue;
}

class ElementMerger {
public:
    void index(PageDraft& page)
    {
        const auto note = [&](const Page* version, PageDraft* Homes::* home) {
            if (version)
                for (const Element& element : version->elements.all())
                    homes_[element.id].*home = &page;
        };
        note(page.versions.base, &Homes::base);
        note(page.versions.ours, &Homes::ours);
        note(page.versions.theirs, &Homes::theirs);
    }

    /// Notes the rows that a side glued something to, of those that the other side may have removed.
    void findGluedRows(const PageDraft& page)
    {
        for (const Page* side : {page.versions.ours, page.versions.theirs})
            if (side)
                for (const Element& element : side->elements.all())
                    forEachReference(element, [&](const Glue& glue, std::size_t index) {
                        if (const auto* row = glue.at<Glue::Row>();
                            row && !hasReference(versionsOf(element.id).base, index, glue))
                            gluedRows_[glue.element].emplace(row->id, shownTitleOf(element, *side));
                    });
    }

    /// Merges all that ours has on the page, and all that only theirs has.
    void mergeFrom(const PageDraft& page)
    {
        if (page.versions.ours)
            for (const Element& element : page.versions.ours->elements.all())
                mergeElement(element.id);
        if (page.versions.theirs)
            for (const Element& element : page.versions.theirs->elements.all())
                if (!homes_.at(element.id).ours)
                    mergeElement(element.id);
    }

    /// Brings back what the merged elements need, and one side removed.
    void restoreWhatIsNeeded(PageDraft& page)
    {
        for (const auto& [container, content] : containersFilled(page))
            if (canKeepBack(page, container))
                page.keepBack(versionsOf(container), "put " + titleOf(*content) + " in it");
        do
            mendAllReferences(page);
        while (breakRing(page));
        for (const Page* side : {page.versions.ours, page.versions.theirs})
            if (side && !(page.keptBack.empty() && withPartsKeptBack_.empty()))
                for (const Element& element : side->elements.all())
                    restoreDependent(page, element);
        drawn_.clear();
    }

private:
    [[nodiscard]] Versions<Element> versionsOf(const Id& id) const
    {
        const Homes& homes = homes_.at(id);
        return {homes.base ? homes.base->versions.base->elements.find(id) : nullptr,
                homes.ours ? homes.ours->versions.ours->elements.find(id) : nullptr,
                homes.theirs ? homes.theirs->versions.theirs->elements.find(id) : nullptr};
    }

    void mergeElement(const Id& id)
    {
        const Homes homes = homes_.at(id);
        const Versions<Element> element = versionsOf(id);
        const FieldKeys unsettled = homes.base ? homes.base->unsettledIn({Part::Element, id}) : FieldKeys{};
        const auto isUnchanged = [&](const Element* side) {
            return element.base && unsettled.empty() && isAlike(*element.base, *side);
        };
        // A side that left a table as it was may still need a row that the other removed.
        const bool hasGluedRows = gluedRows_.contains(id);
        if (!element.ours || !element.theirs) {
            PageDraft& page = *(homes.ours ? homes.ours : homes.theirs);
            if (!element.base)
                page.result.elements.put(*element.any());
            else if (!isUnchanged(element.any()) || &page != homes.base)
                page.keepBack(element, unsettled.empty() ? "changed it" : "kept it after a conflict");
        } else if (PageDraft* page = mergedHome(homes, element, unsettled); !page) {
            const auto place = [](const Page* side) { return "on " + titleOf(side->header); };
            addRival(*homes.ours, *element.ours, *homes.theirs, *element.theirs,
                     disagreement("it", place(homes.ours->versions.ours), place(homes.theirs->versions.theirs)));
        } else if (isUnchanged(element.ours) && !hasGluedRows) {
            page->result.elements.put(*element.theirs);
        } else if ((isUnchanged(element.theirs) && !hasGluedRows) || isAlike(*element.ours, *element.theirs)) {
            page->result.elements.put(*element.ours);
        } else {
            mergeBoth(*page, element, unsettled);
        }
    }

    /// Null if the sides disagree. A position, a layer and a group belong to a page, so no change to those follows.
    static PageDraft* mergedHome(const Homes& homes, const Versions<Element>& element, const FieldKeys& unsettled)
    {
        if (homes.ours == homes.theirs)
            return homes.ours;
        const auto stayed = [&](const PageDraft* home, const Element& side) {
            return home == homes.base && unsettled.empty() && isPlacedAlike(side, *element.base);
        };
        if (stayed(homes.ours, *element.ours))
            return homes.theirs;
        return stayed(homes.theirs, *element.theirs) ? homes.ours : nullptr;
    }

    void mergeBoth(PageDraft& page, const Versions<Element>& element, const FieldKeys& unsettled)
    {
        const auto glued = gluedRows_.find(element.ours->id);
        MergedElement merged =
            mergeContents(element, unsettled, glued == gluedRows_.end() ? GluedRows{} : glued->second);
        for (const std::string& message : merged.keptBack)
            page.addConflict(merged.ours, message, {partsKey});
        if (!merged.keptBack.empty())
            withPartsKeptBack_.insert(merged.ours.id);
        if (merged.disputes.empty())
            page.result.elements.put(std::move(merged.ours));
        else
            addRival(page, std::move(merged.ours), page, std::move(merged.theirs), merged.disputes, merged.disputed);
    }

    [[nodiscard]] bool isTaken(const Id& id) const
    {
        const auto found = homes_.find(id);
        return originals_.contains(id) || (found != homes_.end() && (found->second.ours || found->second.theirs));
    }

    void addRival(PageDraft& ourPage, Element ours, PageDraft& theirPage, Element theirs, const std::string& cause,
                  const FieldKeys& disputed = {everyField})
    {
        while (isTaken(theirs.id))
            theirs.id += "-incoming";
        originals_[theirs.id] = ours.id;
        ourPage.addConflict(ours,
                            cause + "; the incoming one is now " + titleOf(theirs) + " on the layer " +
                                inQuotes(conflictLayerName),
                            disputed);
        // Whoever settles the conflict may keep the copy, with either side's values.
        theirPage.disputes[{Part::Element, theirs.id}] = {everyField};
        ourPage.result.elements.put(std::move(ours));
        theirPage.rivals.push_back(std::move(theirs));
    }

    /// True for an element that one side removed, that the other has on this page, and that the result lacks.
    [[nodiscard]] bool canKeepBack(const PageDraft& page, const Id& id) const
    {
        const Homes& homes = homes_.at(id);
        return !page.result.elements.find(id) &&
               ((homes.ours == &page && !homes.theirs) || (homes.theirs == &page && !homes.ours));
    }

    void mendAllReferences(PageDraft& page)
    {
        for (Element& rival : page.rivals)
            mendReferences(page, rival);
        // Mending may bring back a deleted target. It takes a later slot, so this loop mends its references too.
        for (Slot slot = 0; slot < page.result.elements.slotLimit(); ++slot)
            if (Element element = page.result.elements[slot]; mendReferences(page, element))
                page.result.elements.put(std::move(element));
    }

    /// Each side's definitions are sound, but together they may go round in a ring. One of its members then goes back
    /// to our definition. False if there is no ring.
    bool breakRing(PageDraft& page)
    {
        std::vector<Slot> all;
        std::ranges::copy(page.result.elements.usedSlots(), std::back_inserter(all));
        const std::vector<Slot> ring = ringOfDefinitions(page.result, all);
        for (const Slot slot : ring) {
            const Element merged = page.result.elements[slot];
            const Element* ours = page.versionsOf(merged.id).ours;
            if (ours && !std::ranges::equal(referencesOf(*ours), referencesOf(merged)) &&
                ringsBroken_.insert(merged.id).second) {
                addRival(page, *ours, page, merged, describeRing(page.result, ring));
                return true;
            }
        }
        return false;
    }

    /// Gives each reference a target that has its spot, or else releases it. Returns true if it changed the element.
    bool mendReferences(PageDraft& page, Element& element)
    {
        const Element merged = element;
        bool changed = false;
        forEachReference(merged, [&](const Glue& glue, std::size_t index) {
            if (canKeepBack(page, glue.element))
                page.keepBack(versionsOf(glue.element), "has " + titleOf(merged) + " glued to it");
            const Element* target = page.result.elements.find(glue.element);
            if (target && canGlue(glue, *target))
                return;
            page.addConflict(element, "one side glued it to " + titleOf(*versionsOf(glue.element).any()) +
                                          (target ? " at a place that the other side took away"
                                                  : ", which the other side has on another page") +
                                          ", so that end is free");
            releaseReference(element, index, whereGlued(merged.id, index, glue));
            changed = true;
        });
        return changed;
    }

    /// Where a reference of a merged element is drawn by the side that made it.
    Point whereGlued(const Id& merged, std::size_t index, const Glue& glue)
    {
        const auto original = originals_.find(merged);
        const Id& id = original == originals_.end() ? merged : original->second;
        const bool byOurs = hasReference(versionsOf(id).ours, index, glue);
        const Page* page = byOurs ? homes_.at(id).ours->versions.ours : homes_.at(id).theirs->versions.theirs;
        return drawn_.try_emplace(page, *page).first->second.pointOfReference(*page->elements.slotOf(id), index);
    }

    [[nodiscard]] bool isOnRowKeptBack(const PageDraft& page, const Glue& glue) const
    {
        const Element* merged =
            withPartsKeptBack_.contains(glue.element) ? page.result.elements.find(glue.element) : nullptr;
        return merged && canGlue(glue, *merged) &&
               !(canGlue(glue, *versionsOf(glue.element).ours) && canGlue(glue, *versionsOf(glue.element).theirs));
    }

    /// Whoever removed an element or a row also removed or released what referred to it. That is undone if it stays.
    void restoreDependent(PageDraft& page, const Element& dependent)
    {
        const auto isMissing = [&](const Id& target) { return !page.result.elements.find(target); };
        forEachReference(dependent, [&](const Glue& glue, std::size_t index) {
            const bool isOnKeptRow = isOnRowKeptBack(page, glue);
            if (!page.keptBack.contains(glue.element) && !isOnKeptRow)
                return;
            const Element target = *page.result.elements.find(glue.element);
            const Element* merged = page.result.elements.find(dependent.id);
            // If the base lacks this reference, it is in dispute, and a rival has it.
            const bool wasReleased =
                merged && merged->kind() == dependent.kind() &&
                (!referenceAt(*merged, index) || (isOnKeptRow && hasReference(merged, index, {glue.element}))) &&
                hasReference(versionsOf(dependent.id).base, index, glue);
            if (canKeepBack(page, dependent.id) && !refersToAny(dependent, isMissing)) {
                page.keepBack(versionsOf(dependent.id), "has it glued to " + titleOf(target));
            } else if (wasReleased && canGlue(glue, target)) {
                Element glued = *merged;
                setReference(glued, index, glue, target, storedPointOf(dependent, index));
                page.addConflict(glued, "one side set it free from " + titleOf(target) +
                                            ", which stays, so it is glued again");
                page.result.elements.put(std::move(glued));
            }
        });
    }

    std::unordered_map<Id, Homes> homes_;
    std::unordered_map<Id, Id> originals_;        ///< For each rival, the id that it is a copy of.
    std::unordered_map<Id, GluedRows> gluedRows_; ///< By table.
    std::unordered_set<Id> withPartsKeptBack_;
    std::unordered_set<Id> ringsBroken_; ///< By the member that went back.
    std::map<const Page*, Scene> drawn_;
};

} // namespace

void mergeElements(std::span<PageDraft> pages, std::span<PageDraft> removedPages)
{
    ElementMerger merger;
    for (const std::span<PageDraft> list : {pages, removedPages})
        for (PageDraft& page : list)
            merger.index(page);
    for (const std::span<PageDraft> list : {pages, removedPages})
        for (const PageDraft& page : list)
            merger.findGluedRows(page);
    for (const std::span<PageDraft> list : {pages, removedPages})
        for (const PageDraft& page : list)
            merger.mergeFrom(page);
    for (PageDraft& page : pages)
        merger.restoreWhatIsNeeded(page);
}

} // namespace nearside
