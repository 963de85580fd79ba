#pragma once

#include "core/compare/conflict_layer.h"
#include "core/compare/fields.h"

namespace nearside {

// In a rebase git's "theirs" is the user's own work. So messages call ours "current", and theirs "incoming".

/// One thing as the common ancestor and the two branches have it. Null where one has it not.
template <class T>
struct Versions {
    const T* base = nullptr;
    const T* ours = nullptr;
    const T* theirs = nullptr;

    /// The versions of a part, which `find` gives a pointer to.
    [[nodiscard]] auto of(auto find) const
    {
        using Piece = std::remove_cvref_t<decltype(*find(*base))>;
        return Versions<Piece>{base ? find(*base) : nullptr, ours ? find(*ours) : nullptr,
                               theirs ? find(*theirs) : nullptr};
    }

    /// Ours, or else theirs, or else the base's.
    [[nodiscard]] const T* any() const { return ours ? ours : theirs ? theirs : base; }

    /// For a thing that one side removed and the other has: "… removed it and … <deed>, so it stays".
    [[nodiscard]] std::string removedBut(std::string_view deed) const
    {
        return (ours ? "the incoming version removed it and the current one "
                     : "the current version removed it and the incoming one ") +
               std::string(deed) + ", so it stays";
    }
};

/// `x is 10 in the current version and 20 in the incoming one`.
[[nodiscard]] std::string disagreement(std::string_view what, std::string_view ours, std::string_view theirs);

/// Two sides' changes to a record, taken field by field.
struct MergedFields {
    FieldTexts ours;   ///< With our values where the sides disagree.
    FieldTexts theirs; ///< With theirs.
    FieldKeys disputed;
    std::string disputes; ///< The same in words.
};

/// The base's values of the `unsettled` fields count for nothing.
[[nodiscard]] MergedFields mergeFields(const FieldTexts& base, const FieldTexts& ours, const FieldTexts& theirs,
                                       const FieldKeys& unsettled);

/// Both sides must have the record.
template <class Record>
[[nodiscard]] MergedFields mergeFields(const Versions<Record>& record, const FieldKeys& unsettled)
{
    return mergeFields(record.base ? fieldsOf(*record.base) : FieldTexts{}, fieldsOf(*record.ours),
                       fieldsOf(*record.theirs), unsettled);
}

} // namespace nearside
