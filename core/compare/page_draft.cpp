#include "core/compare/page_draft.h"

namespace nearside {

Versions<Element> PageDraft::versionsOf(const Id& element) const
{
    return versions.of([&](const Page& page) { return page.elements.find(element); });
}

const FieldKeys& PageDraft::unsettledIn(const Matter& matter) const
{
    static const FieldKeys none;
    const auto found = unsettled.find(matter);
    return found == unsettled.end() ? none : found->second;
}

void PageDraft::addConflict(const Matter& matter, std::string_view message, const FieldKeys& fields)
{
    disputes[matter].insert(fields.begin(), fields.end());
    const std::string place = matter.part == Part::Diagram ? "the diagram" : titleOf(versions.any()->header);
    conflicts.push_back(place + ": " + std::string(message));
}

void PageDraft::addConflict(const Element& element, std::string_view cause, const FieldKeys& fields)
{
    addConflict(Matter{Part::Element, element.id}, titleOf(element) + ": " + std::string(cause), fields);
}

void PageDraft::keepBack(const Versions<Element>& element, std::string_view deed)
{
    addConflict(*element.any(), element.removedBut(deed));
    keptBack.insert(element.any()->id);
    result.elements.put(*element.any());
}

} // namespace nearside
