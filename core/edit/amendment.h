#pragma once

#include "core/document/change.h"

#include <unordered_map>

namespace nearside {

/// Adds to a change that is not yet made, and shows `page` as that change would leave it.
class Amendment {
public:
    Amendment(Change& change, const Page& page) : change_(change), page_(page) {}

    /// Null if the change does not name it.
    [[nodiscard]] Edit<Element>* editOf(const Id& id)
    {
        while (indices_.size() < change_.elements.size())
            indices_.emplace(change_.elements[indices_.size()].id(), indices_.size());
        const auto found = indices_.find(id);
        return found == indices_.end() ? nullptr : &change_.elements[found->second];
    }

    /// The element as the change leaves it, or null. Good until the next call of `edited`.
    [[nodiscard]] const Element* current(const Id& id)
    {
        const Edit<Element>* edit = editOf(id);
        return !edit ? page_.elements.find(id) : edit->after ? &*edit->after : nullptr;
    }

    /// The same to change. There must be one.
    Element& edited(const Id& id)
    {
        if (!editOf(id))
            change_.elements.push_back({*page_.elements.find(id), *page_.elements.find(id)});
        return *editOf(id)->after;
    }

private:
    Change& change_;
    const Page& page_;
    std::unordered_map<Id, std::size_t> indices_;
};

} // namespace nearside
