#pragma once

#include "core/document/change.h"

#include <list>
#include <unordered_map>

namespace nearside {

/// Holds a document's pages while they take many changes, each in a time that does not grow with the number of pages.
class PagesById {
public:
    explicit PagesById(std::vector<Page> pages);

    /// Null if there is none.
    [[nodiscard]] Page* find(const Id& id);
    void apply(const Change& change);
    [[nodiscard]] std::vector<Page> takeInOrder();

private:
    Page& add(Page page);

    std::list<Page> pages_;
    std::unordered_map<Id, std::list<Page>::iterator> places_;
};

} // namespace nearside
