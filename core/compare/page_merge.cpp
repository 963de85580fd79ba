#include "core/compare/page_merge.h"

#include "core/compare/order_merge.h"

namespace nearside {
namespace {

MergedOrder mergedOrderOn(const PageDraft& page, Part part, auto orderOf)
{
    const auto of = [&](const Page* version) { return version ? orderOf(*version) : KeyOrder{}; };
    return mergeOrder(of(page.versions.base), of(page.versions.ours), of(page.versions.theirs),
                      page.unsettled.contains({part}));
}

void stackElements(PageDraft& page)
{
    const MergedOrder order = mergedOrderOn(page, Part::ElementOrder, stackingOf);
    const Ranks ranks = ranksOf(order.keys);
    for (Slot slot = 0; slot < page.result.elements.slotLimit(); ++slot) {
        Element& element = page.result.elements.edit(slot);
        const std::string key = stackingKey(element);
        if (order.disputed.contains(key))
            page.addConflict(Matter{Part::ElementOrder}, titleOf(element) + ": " + std::string(disputedOrder));
        element.order = static_cast<double>(ranks.at(key));
    }
}

bool liesWithin(const Page& page, const Id& inner, const Id& unplacedGroup)
{
    const std::vector<Id> chain = page.ancestry(inner);
    return !chain.empty() && page.groups.find(chain.back())->parent == unplacedGroup;
}

/// A group lasts as long as it has members.
void mergeGroups(PageDraft& page)
{
    for (const Element& element : page.result.elements.all()) {
        for (Id id = element.extras->group; !id.empty() && !page.result.groups.find(id);) {
            const auto versions = page.versions.of([&](const Page& version) { return version.groups.find(id); });
            Group group = *versions.any();
            const std::string prefix = titleOf(group) + ": ";
            if (versions.ours && versions.theirs && *versions.ours != *versions.theirs)
                group = page.mergeSettings(versions, {Part::Group, id}, prefix);
            if (liesWithin(page.result, group.parent, id)) {
                page.addConflict(Matter{Part::Group, id},
                                 prefix + "the two sides together would put it within itself, so it is outermost");
                page.disputes[{Part::Group, group.parent}].insert("parent");
                group.parent.clear();
            }
            id = group.parent;
            page.result.groups.put(std::move(group));
        }
    }
}

std::optional<Layer> mergedLayer(PageDraft& page, const Versions<Layer>& layer, bool isUsed)
{
    const Layer& kept = *layer.any();
    const Matter matter{Part::Layer, kept.id};
    if (layer.ours && layer.theirs)
        return *layer.theirs == kept ? kept : page.mergeSettings(layer, matter, titleOf(kept) + ": ");
    if (layer.base && *layer.base == kept && !isUsed && !page.unsettled.contains(matter))
        return std::nullopt;
    if (layer.base)
        page.addConflict(matter,
                         titleOf(kept) + ": " + layer.removedBut(isUsed ? "has something on it" : "changed it"));
    return kept;
}

std::vector<Layer> mergedLayers(PageDraft& page)
{
    std::unordered_set<Id> used;
    for (const Element& element : page.result.elements.all())
        used.insert(element.extras->layer);
    std::unordered_map<Id, Versions<Layer>> versions;
    const auto note = [&](const Page* version, const Layer* Versions<Layer>::* field) {
        if (version)
            for (const Layer& layer : version->header.layers)
                versions[layer.id].*field = &layer;
    };
    note(page.versions.base, &Versions<Layer>::base);
    note(page.versions.ours, &Versions<Layer>::ours);
    note(page.versions.theirs, &Versions<Layer>::theirs);

    const MergedOrder order =
        mergedOrderOn(page, Part::LayerOrder, [](const Page& version) { return layerOrderOf(version.header); });
    std::vector<Layer> layers;
    for (const Id& id : order.keys) {
        if (auto layer = mergedLayer(page, versions.at(id), used.contains(id)))
            layers.push_back(std::move(*layer));
        if (order.disputed.contains(id))
            page.addConflict(Matter{Part::LayerOrder}, titleOf(layers.back()) + ": " + std::string(disputedOrder));
    }
    return layers;
}

/// The guides that both sides kept, and those that either added.
std::vector<double> mergedGuides(const Versions<PageHeader>& headers, std::vector<double> RulerGuides::* list)
{
    const std::vector<double>& ours = headers.ours->guides.*list;
    const std::vector<double>& theirs = headers.theirs->guides.*list;
    std::vector<double> merged;
    std::ranges::set_union(ours, theirs, std::back_inserter(merged));
    std::erase_if(merged, [&](double place) {
        return headers.base && std::ranges::binary_search(headers.base->guides.*list, place) &&
               !(std::ranges::binary_search(ours, place) && std::ranges::binary_search(theirs, place));
    });
    return merged;
}

PageHeader mergedHeader(PageDraft& page)
{
    auto headers = page.versions.of([](const Page& version) { return &version.header; });
    if (!headers.ours || !headers.theirs || *headers.ours == *headers.theirs)
        return *headers.any();
    PageHeader ours = *headers.ours;
    PageHeader theirs = *headers.theirs;
    // Guides are in dispute only if together they are more than a file can hold.
    for (const auto list : {&RulerGuides::upright, &RulerGuides::level})
        if (const auto merged = mergedGuides(headers, list); merged.size() <= RulerGuides::most)
            ours.guides.*list = theirs.guides.*list = merged;
    headers.ours = &ours;
    headers.theirs = &theirs;
    return page.mergeSettings(headers, {Part::Page}, {});
}

} // namespace

void mergePageAroundElements(PageDraft& page)
{
    page.result.header = mergedHeader(page);
    stackElements(page);
    mergeGroups(page);
    page.result.header.layers = mergedLayers(page);
}

} // namespace nearside
