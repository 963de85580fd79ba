#include "core/compare/loose_ids.h"

#include "core/base/json_writer.h"
#include "core/compare/fields.h"
#include "core/document/references.h"
#include "core/files/element_json.h"
#include "core/files/style_json.h"

namespace nearside {
namespace {

bool holdsFirstDealtId(const Document& document)
{
    const Id first = derivedId(0);
    return std::ranges::any_of(document.pages, [&](const Page& page) { return page.elements.find(first) != nullptr; });
}

using ElementsById = std::unordered_map<std::string_view, const Element*>;

ElementsById elementsAmong(const std::unordered_set<Id>& ids, const Document& document)
{
    ElementsById elements;
    for (const Page& page : document.pages)
        for (const Element& element : page.elements.all())
            if (ids.contains(element.id))
                elements.emplace(element.id, &element);
    return elements;
}

/// The contents of those elements that `others` has not got under the same id.
std::unordered_set<std::string> contentsNotIn(const ElementsById& others, const ElementsById& elements)
{
    std::unordered_set<std::string> contents;
    for (const auto& [id, element] : elements)
        if (const auto other = others.find(id); other == others.end() || !isAlike(*other->second, *element))
            contents.insert(contentOf(*element));
    return contents;
}

bool someChangedIds(const std::unordered_set<Id>& ids, const Document& before, const Document& after)
{
    const ElementsById old = elementsAmong(ids, before);
    const ElementsById now = elementsAmong(ids, after);
    const std::unordered_set<std::string> gone = contentsNotIn(now, old);
    return std::ranges::any_of(contentsNotIn(old, now), [&](const auto& content) { return gone.contains(content); });
}

} // namespace

std::unordered_set<Id> dealtIds(std::size_t count)
{
    std::unordered_set<Id> ids(count);
    for (std::size_t seed = 0; seed < count; ++seed)
        ids.insert(derivedId(seed));
    return ids;
}

bool isCounted(const Id& id)
{
    return id.find_first_not_of("0123456789") == std::string::npos;
}

std::size_t elementCountOf(const Document& document)
{
    std::size_t count = 0;
    for (const Page& page : document.pages)
        count += page.elements.size();
    return count;
}

LooseIds looseIdsOf(const Reading& before, const Reading& after)
{
    LooseIds loose;
    const bool bothHoldIds = before.hasOwnIds && after.hasOwnIds;
    if (bothHoldIds && !holdsFirstDealtId(before.document) && !holdsFirstDealtId(after.document))
        return loose;
    loose.ids = dealtIds(std::max(elementCountOf(before.document), elementCountOf(after.document)));
    for (const Reading* reading : {&before, &after})
        loose.ids.insert(reading->repeatedIds.begin(), reading->repeatedIds.end());
    loose.dealtAgain = bothHoldIds && someChangedIds(loose.ids, before.document, after.document);
    if (bothHoldIds && !loose.dealtAgain)
        return {};
    return loose;
}

std::string contentOf(Element element)
{
    element.id.clear();
    std::string style;
    JsonWriter(style).value(*element.style);
    std::string content;
    JsonWriter writer(content);
    writeElement(writer, element, style);
    return content;
}

void renameBy(const Renaming& renaming, Id& id)
{
    if (const auto found = renaming.find(id); found != renaming.end())
        id = found->second;
}

void renameElements(Document& document, const Renaming& renaming)
{
    if (renaming.empty())
        return;
    for (Page& page : document.pages) {
        const RecordSet<Element> old = std::exchange(page.elements, {});
        for (Element element : old.all()) {
            renameBy(renaming, element.id);
            editReferences(element, [&](Glue& glue) { renameBy(renaming, glue.element); });
            page.elements.put(std::move(element));
        }
    }
}

void dealIdsAgain(Document& document, std::size_t dealtCount)
{
    const std::unordered_set<Id> dealt = dealtIds(dealtCount);
    std::unordered_set<Id> kept;
    for (const Page& page : document.pages) {
        for (const Element& element : page.elements.all()) {
            if (!dealt.contains(element.id))
                kept.insert(element.id);
            forEachReference(element, [&](const Glue& glue, std::size_t) { kept.insert(glue.element); });
        }
    }
    Renaming renaming;
    std::uint64_t seed = 0;
    for (const Page& page : document.pages) {
        for (const Slot slot : page.backToFront()) {
            while (kept.contains(derivedId(seed)))
                ++seed;
            if (const Id& id = page.elements[slot].id; !kept.contains(id))
                renaming[id] = derivedId(seed++);
        }
    }
    renameElements(document, renaming);
}

} // namespace nearside
