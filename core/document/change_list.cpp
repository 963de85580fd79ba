#include "core/document/change_list.h"

#include <functional>
#include <unordered_map>
#include <utility>

namespace nearside {

ChangeList::ChangeList(Change change)
{
    if (!change.empty())
        changes_.push_back(std::move(change));
}

ChangeList::ChangeList(std::vector<Change> changes) : changes_(std::move(changes))
{
    std::unordered_map<Id, Change*> firstOfPage;
    for (Change& change : changes_)
        if (const auto [first, isNew] = firstOfPage.emplace(change.page, &change); !isNew)
            first->second->append(std::exchange(change, {}));
    std::erase_if(changes_, std::mem_fn(&Change::empty));
}

const Change* ChangeList::find(const Id& page) const
{
    const auto found = std::ranges::find(changes_, page, &Change::page);
    return found == changes_.end() ? nullptr : &*found;
}

Change* ChangeList::find(const Id& page)
{
    return const_cast<Change*>(std::as_const(*this).find(page));
}

void ChangeList::invert()
{
    for (Change& change : changes_)
        change.invert();
}

void ChangeList::append(const ChangeList& next)
{
    std::unordered_map<Id, std::size_t> earlier;
    for (std::size_t i = 0; i < changes_.size(); ++i)
        earlier.emplace(changes_[i].page, i);
    for (const Change& change : next) {
        if (const auto found = earlier.find(change.page); found != earlier.end())
            changes_[found->second].append(change);
        else
            changes_.push_back(change);
    }
    std::erase_if(changes_, std::mem_fn(&Change::empty));
}

} // namespace nearside
