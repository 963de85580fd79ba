#pragma once

#include "core/document/page.h"

namespace nearside {

/// A record before and after. It is added if there was none before, and removed if there is none after.
template <class Record>
struct Edit {
    std::optional<Record> before;
    std::optional<Record> after;

    [[nodiscard]] const Id& id() const { return after ? after->id : before->id; }
};

/// The only thing that writes to a document. It concerns one page, and names each record at most once.
struct Change {
    Id page;
    std::optional<Edit<PageHeader>> header; ///< With nothing before or after, the page itself comes or goes.
    std::vector<Edit<Element>> elements;
    std::vector<Edit<Group>> groups;

    void add(Element element) { elements.push_back({std::nullopt, std::move(element)}); }
    void remove(const Element& element) { elements.push_back({element, std::nullopt}); }
    /// Records nothing if the two are the same.
    void replace(const Element& before, Element after);

    [[nodiscard]] bool empty() const { return !header && elements.empty() && groups.empty(); }
    /// Makes this the change that undoes it.
    void invert();
    /// Makes this the sum of itself and `next`, which follows it on the same page.
    void append(const Change& next);

    void applyTo(Page& target) const;
};

} // namespace nearside
