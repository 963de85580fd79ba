#pragma once

#include "core/compare/versions.h"

#include <unordered_set>

namespace nearside {

/// A page of the result while it is being merged.
struct PageDraft {
    Versions<Page> versions;
    Disputes unsettled; ///< What the base has in dispute.

    Page result;
    std::vector<Element> rivals;     ///< Their versions of the elements in dispute.
    std::unordered_set<Id> keptBack; ///< The elements that stay although one side removed them.
    Disputes disputes;
    std::vector<std::string> conflicts; ///< The same in words.

    [[nodiscard]] Versions<Element> versionsOf(const Id& element) const;
    [[nodiscard]] const FieldKeys& unsettledIn(const Matter& matter) const;

    /// `message` follows the page's title, unless it is about the whole diagram.
    void addConflict(const Matter& matter, std::string_view message, const FieldKeys& fields = {everyField});
    void addConflict(const Element& element, std::string_view cause, const FieldKeys& fields = {everyField});
    [[nodiscard]] bool isInDispute(const Id& element) const { return disputes.contains({Part::Element, element}); }
    /// Keeps an element that one side removed. `deed` is what the other side did.
    void keepBack(const Versions<Element>& element, std::string_view deed);

    /// Merges a record that cannot stand twice in a diagram, so ours wins a dispute. Of two names, both are kept.
    /// `prefix` leads the message.
    template <class Record>
    [[nodiscard]] Record mergeSettings(const Versions<Record>& record, const Matter& matter, const std::string& prefix)
    {
        if (!record.ours || !record.theirs)
            return *record.any();
        const MergedFields merged = mergeFields(record, unsettledIn(matter));
        Record settings = recordOf<Record>(merged.ours);
        for (const Record* side : {record.theirs, record.ours})
            if (fieldsOf(*side) == merged.ours)
                settings.unknown = side->unknown; // With its keys in their old order.
        if (merged.disputes.empty())
            return settings;
        addConflict(matter, prefix + merged.disputes, merged.disputed);
        if constexpr (requires { settings.name; })
            if (const std::string name = recordOf<Record>(merged.theirs).name; name != settings.name)
                settings.name += " / " + name;
        return settings;
    }
};

} // namespace nearside
