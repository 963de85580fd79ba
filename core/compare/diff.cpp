#include "core/compare/diff.h"

#include "core/compare/fields.h"
#include "core/compare/page_pairs.h"
#include "core/compare/sequence.h"

namespace nearside {
namespace {

constexpr auto verbsByKey = std::to_array<std::pair<std::string_view, Verb>>({
    {"x", Verb::Moved},
    {"y", Verb::Moved},
    {"startPoint", Verb::Moved},
    {"endPoint", Verb::Moved},
    {"waypoints", Verb::Moved},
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

Verb verbFor(const FieldName& name, const Fields& before, const Fields& after)
{
    if (name.ofStyle)
        return Verb::Restyled;
    const auto isGlued = [&](const Fields& fields) {
        return textOf(fields, name).find(R"(Point":{"element":)") != std::string_view::npos;
    };
    if (isGlued(before) || isGlued(after))
        return Verb::Reconnected;
    const auto* row = std::ranges::find_if(verbsByKey, [&](const auto& entry) { return entry.first == name.key; });
    return row == verbsByKey.end() ? Verb::Changed : row->second;
}

class DifferenceList {
public:
    void compareDocuments(const Document& before, const Document& after)
    {
        compareFields(fieldsOf(before), fieldsOf(after), "the diagram");
        const PagePairs pairs = pairPages(after.pages, before.pages);
        Sequence oldOrder;
        for (const Page& page : before.pages) {
            if (std::ranges::find(pairs, oldOrder.size()) == pairs.end())
                addWholePage(Verb::Removed, page);
            oldOrder.push_back(std::to_string(oldOrder.size()));
        }
        Sequence newOrder;
        for (const auto& pair : pairs)
            if (pair)
                newOrder.push_back(oldOrder[*pair]);
        const Placements moved = placementsIn(newOrder, oldOrder);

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
        all.push_back({place_, verb, std::move(subject), std::move(detail)});
    }

    void addWholePage(Verb verb, const Page& page)
    {
        add(verb, titleOf(page.header));
        for (const Slot slot : page.backToFront())
            all.push_back({titleOf(page.header), verb, titleOf(page.elements[slot])});
    }

    void compareFields(const Fields& before, const Fields& after, const std::string& subject)
    {
        std::map<Verb, std::string> details;
        for (const FieldName& name : differingFields(before, after)) {
            std::string& detail = details[verbFor(name, before, after)];
            detail += (detail.empty() ? "" : ", ") + keyToShow(name) + ' ' + valueToShow(before, name) + " → " +
                      valueToShow(after, name);
        }
        for (const auto& [verb, detail] : details)
            add(verb, subject, detail);
    }

    void compareLayers(const PageHeader& before, const PageHeader& after)
    {
        for (const Layer& layer : before.layers)
            if (!findLayer(after, layer.id))
                add(Verb::Removed, titleOf(layer));
        const Placements placed = placementsIn(layerOrderOf(after), layerOrderOf(before));
        for (const Layer& layer : after.layers) {
            const Layer* old = findLayer(before, layer.id);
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
                add(Verb::Removed, titleOf(old));
        const Placements placed = placementsIn(stackingOf(after), stackingOf(before));
        for (const Slot slot : after.backToFront()) {
            const Element& element = after.elements[slot];
            const Element* old = before.elements.find(element.id);
            if (old && !isAlike(*old, element))
                compareFields(fieldsOf(*old), fieldsOf(element), titleOf(element));
            if (!old)
                add(Verb::Added, titleOf(element));
            else if (old->extras->layer == element.extras->layer && placed.contains(stackingKey(element)))
                add(Verb::Restacked, titleOf(element));
        }
    }

    std::string place_;
};

} // namespace

std::vector<Difference> differencesBetween(const Document& before, const Document& after)
{
    DifferenceList list;
    list.compareDocuments(before, after);
    return std::move(list.all);
}

std::vector<Difference> differencesBetween(const Page& before, const Page& after)
{
    DifferenceList list;
    list.comparePages(before, after);
    return std::move(list.all);
}

} // namespace nearside
