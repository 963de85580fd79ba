#include "core/compare/page_merge.h"

#include "core/base/error.h"
#include "core/compare/sequence.h"

namespace nearside {
namespace {

constexpr std::string_view conflictLayerId = "theirs";
constexpr std::string_view conflictLayerName = "Theirs (merge conflicts)";

class PageMerger {
public:
    PageMerger(Versions<Page> pages, std::unordered_set<Id>& takenIds, std::vector<std::string>& conflicts)
        : pages_(pages), takenIds_(takenIds), conflicts_(conflicts)
    {}

    Page merge()
    {
        const auto headers = pages_.of([](const Page& page) { return &page.header; });
        result_.header = mergeSettings(headers, titleOf(*headers.ours), conflicts_);
        for (const Element& element : pages_.ours->elements.all())
            mergeElement(versionsOf(&Page::elements, element.id));
        for (const Element& element : pages_.theirs->elements.all())
            if (!pages_.ours->elements.find(element.id))
                mergeElement(versionsOf(&Page::elements, element.id));
        restoreGlueTargets();
        stackElements();
        mergeGroups();
        mergeLayers(headers);
        addRivals();
        return std::move(result_);
    }

private:
    template <class Record>
    [[nodiscard]] Versions<Record> versionsOf(Table<Record> Page::* table, const Id& id) const
    {
        return pages_.of([&](const Page& page) { return (page.*table).find(id); });
    }

    [[nodiscard]] std::string placed(const auto& record) const
    {
        return titleOf(result_.header) + ": " + titleOf(record);
    }

    void addConflict(const auto& record, std::string_view cause)
    {
        conflicts_.push_back(placed(record) + ": " + std::string(cause));
    }

    void mergeElement(const Versions<Element>& element)
    {
        const auto isUnchanged = [&](const Element* side) { return element.base && isAlike(*element.base, *side); };
        if (!element.ours || !element.theirs) {
            if (isUnchanged(element.any()))
                return;
            if (element.base)
                addConflict(*element.any(), element.removedBut("changed it"));
            result_.elements.put(*element.any());
        } else if (isUnchanged(element.ours)) {
            result_.elements.put(*element.theirs);
        } else if (isUnchanged(element.theirs) || isAlike(*element.ours, *element.theirs)) {
            result_.elements.put(*element.ours);
        } else {
            mergeChangesToBoth(element);
        }
    }

    void mergeChangesToBoth(const Versions<Element>& element)
    {
        Element ours = *element.ours;
        Element theirs = *element.theirs;
        std::string disputes = element.base ? "the two sides' changes do not fit together" : "both sides added it";
        if (element.base && ours.kind() == theirs.kind()) {
            const MergedFields merged = mergeFields(element);
            try {
                std::tie(ours, theirs) = std::pair(recordOf<Element>(merged.ours), recordOf<Element>(merged.theirs));
                disputes = merged.disputes;
            } catch (const Error&) { // Such as a name for a vertex that the other side's solid lacks.
                disputes += merged.disputes.empty() ? "" : ", and " + merged.disputes;
            }
        }
        if (!disputes.empty()) {
            while (!takenIds_.insert(theirs.id).second)
                theirs.id += "-theirs";
            addConflict(ours, disputes + "; theirs is now " + titleOf(theirs) + " on the layer " +
                                  inQuotes(conflictLayerName));
            rivals_.push_back(std::move(theirs));
        }
        result_.elements.put(std::move(ours));
    }

    void restoreTargetsOf(const Element& element)
    {
        const auto* line = element.as<LineBody>();
        for (const End end : bothEnds) {
            if (!line || !line->glue(end) || result_.elements.find(line->glue(end)->element))
                continue;
            const auto target = versionsOf(&Page::elements, line->glue(end)->element);
            addConflict(*target.any(), target.removedBut("has " + titleOf(element) + " glued to it"));
            result_.elements.put(*target.any());
        }
    }

    void restoreGlueTargets()
    {
        for (const Element& rival : rivals_)
            restoreTargetsOf(rival);
        // The table grows meanwhile, so a line that comes back has its own targets seen to.
        for (Slot slot = 0; slot < result_.elements.slotLimit(); ++slot)
            restoreTargetsOf(Element(result_.elements[slot]));
    }

    void stackElements()
    {
        const MergedOrder order(stackingOf(*pages_.base), stackingOf(*pages_.ours), stackingOf(*pages_.theirs));
        for (Slot slot = 0; slot < result_.elements.slotLimit(); ++slot) {
            Element element = result_.elements[slot];
            const std::string key = stackingKey(element);
            if (order.isDisputed(key))
                addConflict(element, disputedOrder);
            element.order = order.rankOf(key);
            result_.elements.put(std::move(element));
        }
    }

    /// A group lasts as long as it has members.
    void mergeGroups()
    {
        for (const Element& element : result_.elements.all()) {
            for (Id id = element.extras->group; !id.empty() && !result_.groups.find(id);) {
                const auto versions = versionsOf(&Page::groups, id);
                Group group = *versions.any();
                if (versions.ours && versions.theirs && *versions.ours != *versions.theirs)
                    group = mergeSettings(versions, placed(group), conflicts_);
                if (liesWithin(group.parent, id)) {
                    addConflict(group, "the two sides together would put it within itself, so it is outermost");
                    group.parent.clear();
                }
                id = group.parent;
                result_.groups.put(std::move(group));
            }
        }
    }

    [[nodiscard]] bool liesWithin(const Id& inner, const Id& unplacedGroup) const
    {
        const std::vector<Id> chain = result_.ancestry(inner);
        return !chain.empty() && result_.groups.find(chain.back())->parent == unplacedGroup;
    }

    void mergeLayers(const Versions<PageHeader>& headers)
    {
        std::unordered_set<Id> used;
        for (const Element& element : result_.elements.all())
            used.insert(element.extras->layer);
        const MergedOrder order(layerOrderOf(*headers.base), layerOrderOf(*headers.ours),
                                layerOrderOf(*headers.theirs));
        std::map<double, Layer> layers;
        for (const PageHeader* side : {headers.ours, headers.theirs}) {
            for (const Layer& layer : side->layers) {
                if (layers.contains(order.rankOf(layer.id)))
                    continue;
                const auto versions = headers.of([&](const PageHeader& header) { return findLayer(header, layer.id); });
                if (const auto merged = mergeLayer(versions, used.contains(layer.id)))
                    layers[order.rankOf(layer.id)] = *merged;
                if (order.isDisputed(layer.id))
                    addConflict(layer, disputedOrder);
            }
        }
        const auto inOrder = std::views::values(layers);
        result_.header.layers.assign(inOrder.begin(), inOrder.end());
    }

    std::optional<Layer> mergeLayer(const Versions<Layer>& layer, bool isUsed)
    {
        const Layer& kept = *layer.any();
        if (layer.ours && layer.theirs)
            return *layer.theirs == kept ? kept : mergeSettings(layer, placed(kept), conflicts_);
        if (layer.base && *layer.base == kept && !isUsed)
            return std::nullopt;
        if (layer.base)
            addConflict(kept, layer.removedBut(isUsed ? "has something on it" : "changed it"));
        return kept;
    }

    void addRivals()
    {
        if (!rivals_.empty() && !findLayer(result_.header, Id(conflictLayerId)))
            result_.header.layers.push_back({.id = Id(conflictLayerId), .name = std::string(conflictLayerName)});
        for (Element& rival : rivals_) {
            rival.extras.edit().layer = conflictLayerId;
            rival.extras.edit().group.clear(); // Or it could not be taken apart from ours.
            rival.order = static_cast<double>(result_.elements.size());
            result_.elements.put(std::move(rival));
        }
    }

    Versions<Page> pages_;
    std::unordered_set<Id>& takenIds_;
    std::vector<std::string>& conflicts_;
    Page result_;
    std::vector<Element> rivals_; ///< Their versions of the elements in dispute.
};

} // namespace

Page mergePage(const Page& base, const Page& ours, const Page& theirs, std::unordered_set<Id>& takenIds,
               std::vector<std::string>& conflicts)
{
    return PageMerger({&base, &ours, &theirs}, takenIds, conflicts).merge();
}

} // namespace nearside
