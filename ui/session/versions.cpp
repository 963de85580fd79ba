#include "ui/session/versions.h"

#include "core/base/progress.h"
#include "ui/session/saved_form.h"

#include <unordered_map>

namespace nearside {
namespace {

/// A copy of `old`, edited to hold just what `wanted` holds.
RecordSet<Element> editedToMatch(const RecordSet<Element>& old, const RecordSet<Element>& wanted)
{
    RecordSet<Element> records = old;
    for (const Element& element : old.all())
        if (!wanted.slotOf(element.id))
            records.erase(element.id);
    for (const Element& element : wanted.all()) {
        stopIfCancelled();
        if (const Element* same = old.find(element.id); !same || *same != element)
            records.put(element);
    }
    return records;
}

} // namespace

std::size_t takeOverPageId(Document& document, const Document& old, std::size_t shown)
{
    const Page& page = old.pages[shown];
    const std::size_t index = findPageAgain(document, page.header.name, shown);
    if (const auto holder = document.indexOf(page.id))
        document.pages[*holder].id = document.pages[index].id;
    document.pages[index].id = page.id;
    return index;
}

void shareUnchanged(Document& document, const Document& old)
{
    std::unordered_map<std::string_view, const Page*> oldByName;
    for (const Page& page : old.pages)
        oldByName.emplace(page.header.name, &page);
    for (Page& page : document.pages)
        if (const auto found = oldByName.extract(page.header.name))
            page.elements = editedToMatch(found.mapped()->elements, page.elements);
}

} // namespace nearside
