#include "core/document/change.h"

#include <unordered_map>

namespace nearside {
namespace {

template <class Record>
void invertEdits(std::vector<Edit<Record>>& edits)
{
    for (Edit<Record>& edit : edits)
        std::swap(edit.before, edit.after);
    // Backwards, so that restored records get their old slots.
    std::ranges::reverse(edits);
}

template <class Record>
void appendEdits(std::vector<Edit<Record>>& edits, const std::vector<Edit<Record>>& next)
{
    if (next.empty())
        return;
    std::unordered_map<Id, std::size_t> earlier;
    for (std::size_t i = 0; i < edits.size(); ++i)
        earlier.emplace(edits[i].id(), i);
    for (const Edit<Record>& edit : next) {
        if (const auto found = earlier.find(edit.id()); found != earlier.end())
            edits[found->second].after = edit.after;
        else
            edits.push_back(edit);
    }
    std::erase_if(edits, [](const Edit<Record>& edit) { return edit.before == edit.after; });
}

template <class Record>
void applyEdits(const std::vector<Edit<Record>>& edits, RecordSet<Record>& records)
{
    for (const Edit<Record>& edit : edits) {
        if (edit.after)
            records.put(*edit.after);
        else
            records.erase(edit.id());
    }
}

} // namespace

void Change::replace(const Element& before, Element after)
{
    if (before != after)
        elements.push_back({before, std::move(after)});
}

void Change::invert()
{
    if (header)
        std::swap(header->before, header->after);
    invertEdits(elements);
    invertEdits(groups);
}

void Change::append(const Change& next)
{
    if (next.header)
        header = Edit<PageHeader>{header ? header->before : next.header->before, next.header->after};
    if (header && header->before == header->after)
        header.reset();
    appendEdits(elements, next.elements);
    appendEdits(groups, next.groups);
}

void Change::applyTo(Page& target) const
{
    if (header && header->after)
        target.header = *header->after;
    applyEdits(elements, target.elements);
    applyEdits(groups, target.groups);
}

} // namespace nearside
