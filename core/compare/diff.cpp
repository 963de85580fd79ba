#include "core/compare/diff.h"

#include "core/compare/fields.h"
#include "core/compare/key_order.h"
#include "core/compare/matching.h"
#include "core/compare/part_alignment.h"
#include "core/compare/part_diff.h"
#include "core/compare/part_names.h"

namespace nearside {
namespace {

constexpr auto verbsByKey = std::to_array<std::pair<std::string_view, Verb>>({
    {"x", Verb::Moved},
    {"y", Verb::Moved},
    {"startPoint", Verb::Moved},
    {"endPoint", Verb::Moved},
    {"waypoints", Verb::Moved},
    {"laidOut", Verb::Moved},
    {"points", Verb::Moved},
    {"width", Verb::Resized},
    {"height", Verb::Resized},
    {"rotation", Verb::Rotated},
    {"turn", Verb::Rotated},
    {"text", Verb::Relabelled},
    {"labels", Verb::Relabelled},
    {"look", Verb::Restyled},
    {"background", Verb::Restyled},
});

/// Goes before the id of a removed element if another has that id now. No UTF-8 text holds this byte.
constexpr char setApart = '\xff';

Verb verbFor(const FieldName& name, const FieldTexts& before, const FieldTexts& after)
{
    if (name.ofStyle)
        return Verb::Restyled;
    const auto isGlued = [&](const FieldTexts& fields) {
        return textOf(fields, name).find(R"(Point":{"element":)") != std::string_view::npos;
    };
    if (isGlued(before) || isGlued(after))
        return Verb::Reconnected;
    const auto* row = std::ranges::find_if(verbsByKey, [&](const auto& entry) { return entry.first == name.key; });
    return row == verbsByKey.end() ? Verb::Changed : row->second;
}

/// The ids that make `before` agree with `after` on which element is which.
Renaming newIdsFor(const Document& before, const Document& after, const PagePairs& pairs, const LooseIds& loose)
{
    const Renaming oldIds = matchElements(after.pages, before.pages, pairs, loose).oldIds;
    Renaming newIds;
    for (const auto& [now, old] : oldIds)
        newIds.emplace(old, now);
    // One with no match keeps its id. If an element with no match has that id now, it is most likely the same, changed.
    // If one with a match has it, the old one is set apart.
    for (const Page& page : before.pages)
        for (const Element& element : page.elements.all())
            if (oldIds.contains(element.id))
                newIds.try_emplace(element.id, setApart + element.id);
    return newIds;
}

Label firstLabelOf(const Element& element)
{
    return element.extras->labels.empty() ? Label{} : element.extras->labels.front();
}

class DifferenceList {
public:
    void compareDocuments(const Document& before, const Document& after, const PagePairs& pairs)
    {
        compareFields(fieldsOf(before), fieldsOf(after), "the diagram");
        const std::unordered_set<std::optional<std::size_t>> kept(pairs.begin(), pairs.end());
        KeyOrder oldOrder;
        for (const Page& page : before.pages) {
            if (!kept.contains(oldOrder.size()))
                addWholePage(Verb::Removed, page);
            oldOrder.push_back(std::to_string(oldOrder.size()));
        }
        KeyOrder newOrder;
        for (const auto& pair : pairs)
            if (pair)
                newOrder.push_back(oldOrder[*pair]);
        const auto moved = keysPlaced(oldOrder, newOrder);

        for (std::size_t i = 0; i < pairs.size(); ++i) {
            const Page& page = after.pages[i];
            if (!pairs[i]) {
                addWholePage(Verb::Added, page);
                continue;
            }
            if (moved.contains(oldOrder[*pairs[i]]))
                add(Verb::Moved, titleOf(page.header), std::to_string(*pairs[i] + 1) + " → " + std::to_string(i + 1));
            comparePages(before.pages[*pairs[i]], page);
        }
    }

    void comparePages(const Page& before, const Page& after)
    {
        compareFields(fieldsOf(before.header), fieldsOf(after.header), titleOf(after.header));
        place_ = titleOf(after.header);
        compareLayers(before.header, after.header);
        // A group that comes or goes shows in the "group" of its members.
        for (const Group& group : after.groups.all())
            if (const Group* old = before.groups.find(group.id); old && *old != group)
                compareFields(fieldsOf(*old), fieldsOf(group), titleOf(group));
        compareElements(before, after);
        place_.clear();
    }

    std::vector<Difference> all;

private:
    void add(Verb verb, std::string subject, std::string detail = {})
    {
        std::erase(subject, setApart);
        std::erase(detail, setApart);
        all.push_back({place_, verb, std::move(subject), std::move(detail)});
    }

    void addWholePage(Verb verb, const Page& page)
    {
        add(verb, titleOf(page.header));
        place_ = titleOf(page.header);
        for (const Slot slot : page.backToFront())
            add(verb, shownTitleOf(page.elements[slot], page));
        place_.clear();
    }

    void compareFields(const FieldTexts& before, const FieldTexts& after, const std::string& subject,
                       std::map<Verb, std::string> details = {})
    {
        for (const FieldName& name : differingFields(before, after)) {
            std::string& detail = details[verbFor(name, before, after)];
            detail += (detail.empty() ? "" : ", ") + keyToShow(name) + ' ' + valueToShow(before, name) + " → " +
                      valueToShow(after, name);
        }
        for (const auto& [verb, detail] : details)
            add(verb, subject, detail);
    }

    void compareElement(const Element& old, const Page& oldPage, const Element& element, const Page& page)
    {
        const bool byParts = element.isCompound() && old.kind() == element.kind();
        FieldTexts before = fieldsOf(byParts ? withoutParts(old) : old);
        FieldTexts after = fieldsOf(byParts ? withoutParts(element) : element);
        std::map<Verb, std::string> details;
        for (const End end : bothEnds) {
            const auto* was = old.as<LineBody>();
            const auto* is = element.as<LineBody>();
            if (!was || !is || was->glue(end) == is->glue(end) || was->routing->unknown != is->routing->unknown)
                continue;
            // Where the names are the same, the fields say more.
            const std::string from = shownEndOf(*was, end, oldPage);
            const std::string to = shownEndOf(*is, end, page);
            if (from == to)
                continue;
            const std::string name = end == End::Start ? "start" : "end";
            before.erase({.key = name + "Point"});
            after.erase({.key = name + "Point"});
            std::string& detail = details[Verb::Reconnected];
            detail.append(detail.empty() ? "" : ", ").append(name).append(" was ").append(from);
        }
        if (const FieldName definition{.key = "definition"}; textOf(before, definition) != textOf(after, definition) &&
                                                             old.kind() == Kind::Construction &&
                                                             element.kind() == Kind::Construction) {
            details[verbFor(definition, before, after)] =
                shownDefinitionOf(old, oldPage) + " → " + shownDefinitionOf(element, page);
            before.erase(definition);
            after.erase(definition);
        }
        // A formula says more as its source than as a span.
        if (const FieldName text{.key = "text"};
            textOf(before, text) != textOf(after, text) &&
            (firstLabelOf(old).hasFormula() || firstLabelOf(element).hasFormula())) {
            details[Verb::Relabelled] =
                "text " + shownLabelOf(firstLabelOf(old)) + " → " + shownLabelOf(firstLabelOf(element));
            before.erase(text);
            after.erase(text);
        }
        // The digest of its source text tells a reader nothing that its other changes don't.
        if (const FieldName digest{.key = "fromText"}; differingFields(before, after).size() > 1) {
            before.erase(digest);
            after.erase(digest);
        }
        compareFields(before, after, shownTitleOf(element, page), std::move(details));
        for (Difference& difference : differencesOfParts(old, element))
            add(difference.verb, std::move(difference.subject), std::move(difference.detail));
    }

    void compareLayers(const PageHeader& before, const PageHeader& after)
    {
        const Ranks oldRanks = ranksOf(layerOrderOf(before));
        const Ranks newRanks = ranksOf(layerOrderOf(after));
        for (const Layer& layer : before.layers)
            if (!newRanks.contains(layer.id))
                add(Verb::Removed, titleOf(layer));
        const auto placed = keysPlaced(layerOrderOf(before), layerOrderOf(after));
        for (const Layer& layer : after.layers) {
            const Layer* old = oldRanks.contains(layer.id) ? &before.layers[oldRanks.at(layer.id)] : nullptr;
            if (placed.contains(layer.id))
                add(old ? Verb::Restacked : Verb::Added, titleOf(layer));
            if (old && *old != layer)
                compareFields(fieldsOf(*old), fieldsOf(layer), titleOf(layer));
        }
    }

    void compareElements(const Page& before, const Page& after)
    {
        for (const Slot slot : before.backToFront())
            if (const Element& old = before.elements[slot]; !after.elements.find(old.id))
                add(Verb::Removed, shownTitleOf(old, before));
        const auto placed = keysPlaced(stackingOf(before), stackingOf(after));
        for (const Slot slot : after.backToFront()) {
            const Element& element = after.elements[slot];
            const Element* old = before.elements.find(element.id);
            if (old && !isAlike(*old, element))
                compareElement(*old, before, element, after);
            if (!old)
                add(Verb::Added, shownTitleOf(element, after));
            else if (old->extras->layer == element.extras->layer && placed.contains(stackingKey(element)))
                add(Verb::Restacked, shownTitleOf(element, after));
        }
    }

    std::string place_;
};

} // namespace

std::vector<Difference> differencesBetween(const Reading& before, const Reading& after)
{
    const LooseIds loose = looseIdsOf(before, after);
    const PagePairs pairs = pairPages(after.document.pages, before.document.pages, traitsFor(loose)).pairs;
    Document old = before.document;
    if (!loose.ids.empty())
        renameElements(old, newIdsFor(old, after.document, pairs, loose));
    Document now = after.document;
    alignParts(std::array{&old, &now});
    DifferenceList list;
    list.compareDocuments(old, now, pairs);
    return std::move(list.all);
}

std::vector<Difference> differencesBetween(const Page& before, const Page& after)
{
    DifferenceList list;
    list.comparePages(before, after);
    return std::move(list.all);
}

} // namespace nearside
