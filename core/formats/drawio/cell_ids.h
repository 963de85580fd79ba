#pragma once

#include "core/document/page.h"

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace nearside::drawio {

/// Deals out the ids of one page. In draw.io the page, its layers, groups and elements all have one set.
class CellIds {
public:
    explicit CellIds(const Page& page) : page_(page) {}

    /// The element's own id, unless draw.io could not load that. The same each time.
    [[nodiscard]] Id ofElement(const Id& id);
    /// For a row of a table. The same each time.
    [[nodiscard]] Id ofRow(const Id& table, const Id& row);
    /// An id like `wanted` that no element has, and that was not dealt before.
    [[nodiscard]] Id fresh(const Id& wanted);

private:
    const Page& page_;
    std::unordered_map<Id, Id> renamed_;
    std::map<std::pair<Id, Id>, Id> rows_;
    std::unordered_set<Id> dealt_;
    std::size_t suffix_ = 0;
};

/// False for an id that stops draw.io from loading the file, or that XML cannot hold.
[[nodiscard]] bool isLoadableId(std::string_view id);

} // namespace nearside::drawio
