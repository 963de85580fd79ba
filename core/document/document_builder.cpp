#include "core/document/document_builder.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/document/definition_rings.h"
#include "core/document/references.h"
#include "core/document/validity.h"

#include <bit>

namespace nearside {

void checkCount(std::size_t count, std::size_t limit, std::string_view things)
{
    if (count > limit)
        throw Error{"there are more than " + std::to_string(limit) + ' ' + std::string(things)};
}

std::size_t DocumentBuilder::StyleHash::operator()(const Shared<Style>& style) const
{
    std::size_t hash = std::hash<std::string>{}(style->unknown);
    forEachStyleField([&]<class Field>(std::string_view, Field Style::* field) {
        if constexpr (std::is_same_v<Field, Color>)
            hash = hash * 31 + std::bit_cast<std::uint32_t>((*style).*field);
        else if constexpr (std::is_same_v<Field, DashPattern>)
            for (const double length : (*style).*field)
                hash = hash * 31 + std::hash<double>{}(length);
        else
            hash = hash * 31 + std::hash<Field>{}((*style).*field);
    });
    return hash;
}

Shared<Style> DocumentBuilder::share(Style style)
{
    clampToRanges(style);
    const Shared<Style>& shared = *styles_.insert(std::move(style)).first;
    known_.insert(&*shared);
    return shared;
}

void DocumentBuilder::add(Element element)
{
    stopIfCancelled();
    checkCount(++count_, limits::elements, "elements");
    normalise(element);
    if (!isWithinLimits(element))
        throw Error{"element " + inQuotes(element.id) + " has a number that is not finite, or lies beyond ±1e9"};
    if (element.style.allocated() && !known_.contains(&*element.style))
        element.style = share(*element.style);
    element.order = static_cast<double>(page_.elements.size() + strays_.size());

    // A page's ids are gathered only when another page follows, so a one-page file never pays for it.
    for (; pagesGathered_ < reading_.document.pages.size(); ++pagesGathered_)
        for (const Element& earlier : reading_.document.pages[pagesGathered_].elements.all())
            earlierIds_.insert(earlier.id);

    if (element.id.empty() || page_.elements.slotOf(element.id) || earlierIds_.contains(element.id))
        strays_.push_back(std::move(element));
    else
        place(std::move(element));
}

void DocumentBuilder::place(Element element)
{
    const bool refers = element.extras.allocated() || hasReferences(element);
    const Slot slot = page_.elements.put(std::move(element));
    if (refers)
        referrers_.push_back(slot);
}

void DocumentBuilder::add(Group group)
{
    group.rotation = std::isfinite(group.rotation) ? normalDegrees(group.rotation) : 0;
    if (group.id.empty() || page_.groups.slotOf(group.id))
        notes().add("Groups with a missing or repeated id, ignored", group.id);
    else
        page_.groups.put(std::move(group));
}

void DocumentBuilder::endPage(PageHeader header)
{
    const std::size_t index = reading_.document.pages.size();
    checkCount(index + 1, limits::pages, "pages");
    page_.id = std::to_string(index);
    page_.header = std::move(header);
    page_.header.order = static_cast<double>(index);

    auto& layers = page_.header.layers;
    std::erase_if(layers, [&](const Layer& layer) {
        const bool repeated = !layerIds_.insert(layer.id).second;
        if (repeated)
            notes().add("Layers with a repeated id, joined to the first", layer.name);
        return repeated;
    });
    if (layerIds_.insert(Id{}).second)
        layers.insert(layers.begin(), Layer{});

    renameStrays();
    for (const Slot slot : referrers_) {
        Element element = page_.elements[slot];
        repairMembership(*element.extras);
        forEachReference(page_.elements[slot],
                         [&](const Glue& glue, std::size_t which) { repairReference(element, which, glue); });
        page_.elements.edit(slot) = std::move(element);
    }
    if (const std::vector<Slot> ring = ringOfDefinitions(page_, referrers_); !ring.empty())
        throw Error{describeRing(page_, ring)};
    repairGroups();
    checkCount(layers.size(), limits::layers, "layers on a page");

    reading_.document.pages.push_back(std::exchange(page_, {}));
    referrers_ = {};
    renamed_ = {};
    layerIds_ = {};
}

Reading DocumentBuilder::finish()
{
    if (reading_.document.pages.empty())
        endPage({.name = defaultPageName(0)});
    return std::move(reading_);
}

Id DocumentBuilder::unusedId()
{
    for (;;)
        if (Id id = derivedId(seed_++); !page_.elements.slotOf(id) && !earlierIds_.contains(id))
            return id;
}

void DocumentBuilder::renameStrays()
{
    for (Element& element : std::exchange(strays_, {})) {
        const Id old = std::exchange(element.id, unusedId());
        reading_.hasOwnIds = false;
        if (old.empty()) {
            if (origin_ == Origin::Native)
                notes().add("Elements with no id, given one");
        } else {
            reading_.repeatedIds.push_back(old);
            const bool firstOnPage = !page_.elements.slotOf(old) && renamed_.emplace(old, element.id).second;
            if (origin_ == Origin::Native || !firstOnPage)
                notes().add("Elements with a repeated id, given a new one", old);
        }
        place(std::move(element));
    }
}

void DocumentBuilder::repairReference(Element& element, std::size_t index, Glue glue)
{
    if (const auto found = renamed_.find(glue.element); found != renamed_.end())
        glue.element = found->second;
    const Element* target = page_.elements.find(glue.element);
    const Point stored = storedPointOf(element, index);
    const bool isConstruction = element.kind() == Kind::Construction;
    if (!target || (target->id == element.id && !isConstruction)) {
        notes().add(isConstruction ? "Constructions built on nothing on their page, left undefined"
                                   : "Line ends glued to nothing on their page, set free",
                    glue.element);
        releaseReference(element, index, stored);
        return;
    }
    if (!canGlue(glue, *target)) {
        notes().add("Line ends glued to a place that their target lacks, left floating", glue.element);
        glue.spot = Glue::Floating{};
    }
    setReference(element, index, std::move(glue), *target, stored);
}

void DocumentBuilder::repairMembership(const Extras& extras)
{
    if (!extras.group.empty() && !page_.groups.slotOf(extras.group))
        page_.groups.put({.id = extras.group});
    if (layerIds_.insert(extras.layer).second)
        page_.header.layers.push_back({.id = extras.layer, .name = extras.layer});
}

void DocumentBuilder::repairGroups()
{
    for (Slot slot = 0; slot < page_.groups.slotLimit(); ++slot)
        if (const Id parent = page_.groups[slot].parent; !parent.empty() && !page_.groups.slotOf(parent))
            page_.groups.put({.id = parent});

    for (Slot slot = 0; slot < page_.groups.slotLimit(); ++slot) {
        const Group& group = page_.groups[slot];
        int depth = 1;
        for (const Group* above = page_.groups.find(group.parent); above; above = page_.groups.find(above->parent)) {
            if (above->id == group.id || ++depth > limits::nesting)
                throw Error{"group " + inQuotes(group.id) + " lies within itself, or its nesting is deeper than " +
                            std::to_string(limits::nesting)};
        }
    }
}

} // namespace nearside
