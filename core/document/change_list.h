#pragma once

#include "core/document/change.h"

namespace nearside {

/// Changes to any number of pages that are made, undone and journalled together: one for each page, and none empty.
class ChangeList {
public:
    ChangeList() = default;
    /// A lone change serves wherever a list is asked for.
    ChangeList(Change change);
    /// Changes to one page are summed, so each must start from what the one before it left.
    explicit ChangeList(std::vector<Change> changes);

    [[nodiscard]] bool empty() const { return changes_.empty(); }
    [[nodiscard]] std::size_t size() const { return changes_.size(); }
    [[nodiscard]] const Change& front() const { return changes_.front(); }
    [[nodiscard]] auto begin() const { return changes_.begin(); }
    [[nodiscard]] auto end() const { return changes_.end(); }

    /// The change to that page, or null.
    [[nodiscard]] const Change* find(const Id& page) const;
    [[nodiscard]] Change* find(const Id& page);

    /// Makes this the list that undoes it. The pages keep their sequence, since no change depends on another.
    void invert();
    /// Makes this the sum of itself and `next`, which follows it.
    void append(const ChangeList& next);

private:
    std::vector<Change> changes_;
};

[[nodiscard]] inline bool addsPage(const Change& change)
{
    return change.header && !change.header->before;
}

[[nodiscard]] inline bool removesPage(const Change& change)
{
    return change.header && !change.header->after;
}

} // namespace nearside
