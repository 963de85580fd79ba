#pragma once

#include "core/compare/fields.h"

namespace nearside {

/// One thing as the common ancestor and the two branches have it. Null where one has it not.
template <class T>
struct Versions {
    const T* base = nullptr;
    const T* ours = nullptr;
    const T* theirs = nullptr;

    /// The versions of a part, which `find` gives a pointer to.
    [[nodiscard]] auto of(auto find) const
    {
        using Part = std::remove_cvref_t<decltype(*find(*base))>;
        return Versions<Part>{base ? find(*base) : nullptr, ours ? find(*ours) : nullptr,
                              theirs ? find(*theirs) : nullptr};
    }

    /// Ours, or else theirs, or else the base's.
    [[nodiscard]] const T* any() const { return ours ? ours : theirs ? theirs : base; }

    /// For a thing that one side removed and the other has: "ours removed it and theirs <deed>, so it stays".
    [[nodiscard]] std::string removedBut(std::string_view deed) const
    {
        return (ours ? "theirs removed it and ours " : "ours removed it and theirs ") + std::string(deed) +
               ", so it stays";
    }
};

/// Two sides' changes to a record, taken field by field.
struct MergedFields {
    Fields ours;          ///< With our values where the sides disagree.
    Fields theirs;        ///< With theirs.
    std::string disputes; ///< Such as `x is 10 in ours and 20 in theirs`. Empty if there are none.
};

[[nodiscard]] MergedFields mergeFields(const Fields& base, const Fields& ours, const Fields& theirs);

/// Both sides must have the record.
template <class Record>
[[nodiscard]] MergedFields mergeFields(const Versions<Record>& record)
{
    return mergeFields(record.base ? fieldsOf(*record.base) : Fields{}, fieldsOf(*record.ours),
                       fieldsOf(*record.theirs));
}

/// Merges a record that cannot stand twice in a diagram, so ours wins a dispute. Of two names, both are kept.
template <class Record>
[[nodiscard]] Record mergeSettings(const Versions<Record>& record, const std::string& title,
                                   std::vector<std::string>& conflicts)
{
    const MergedFields merged = mergeFields(record);
    Record result = recordOf<Record>(merged.ours);
    for (const Record* side : {record.theirs, record.ours})
        if (fieldsOf(*side) == merged.ours)
            result.unknown = side->unknown; // With its keys in their old order.
    if (merged.disputes.empty())
        return result;
    conflicts.push_back(title + ": " + merged.disputes);
    if constexpr (requires { result.name; })
        if (const std::string name = recordOf<Record>(merged.theirs).name; name != result.name)
            result.name += " / " + name;
    return result;
}

} // namespace nearside
