#pragma once

#include "core/compare/order_merge.h"
#include "core/compare/part_fields.h"
#include "core/compare/versions.h"

// Tables and sequences merge part by part, by id. Where the sides disagree, ours wins. So a second merge with the sides
// swapped makes the copy that has the incoming values.
namespace nearside {

/// What stands for all the parts of an element among the keys that are in dispute.
inline constexpr const char* partsKey = "parts";

/// Each message names its part.
struct PartConflicts {
    std::vector<std::string> disputes; ///< The result lacks something of theirs.
    std::vector<std::string> keptBack; ///< The result has a part that one side removed.
};

/// For each row that a side newly glued something to, the title of that.
using GluedRows = std::map<Id, std::string>;

/// These give our version with the merged parts. They throw `Error` if the two sides' changes make no sound whole.
[[nodiscard]] TableBody mergeParts(const Versions<TableBody>& table, const GluedRows& glued, PartConflicts& conflicts);
[[nodiscard]] SequenceBody mergeParts(const Versions<SequenceBody>& sequence, PartConflicts& conflicts);

/// The three versions of one list of an `IndexedTable` or an `IndexedSequence`.
template <class Whole, class Item>
class PartListMerger {
public:
    using Titler = std::string (*)(const Whole&, const Id&);

    PartListMerger(const Versions<Whole>& whole, PartList<Item> Whole::* list, Titler titler, PartConflicts& conflicts)
        : whole_(whole), list_(list), titler_(titler), conflicts_(conflicts)
    {}

    [[nodiscard]] Versions<Item> versionsOf(const Id& id) const
    {
        return whole_.of([&](const Whole& version) { return (version.*list_).find(id); });
    }

    /// The side that has the part, or ours if both do.
    [[nodiscard]] const Whole& ownerOf(const Id& id) const
    {
        return versionsOf(id).ours ? *whole_.ours : *whole_.theirs;
    }
    [[nodiscard]] std::string titleOf(const Id& id) const { return titler_(ownerOf(id), id); }

    /// True if just one side removed the part, and it is not kept back.
    [[nodiscard]] bool goes(const Id& id) const
    {
        const Versions<Item> item = versionsOf(id);
        return item.base && !item.ours != !item.theirs && !kept_.contains(id);
    }

    /// Keeps a part that would go. `deed` is what the other side did; with none, it stays for another part's sake.
    void keepBack(const Id& id, const std::string& deed = {})
    {
        if (!goes(id))
            return;
        kept_.insert(id);
        if (!deed.empty())
            conflicts_.keptBack.push_back(titleOf(id) + ": " + versionsOf(id).removedBut(deed));
    }

    /// Keeps each part that would go although the other side changed its fields, or what `isChanged(id)` looks at.
    void keepChanged(const auto& isChanged)
    {
        for (const Id& id : (whole_.base->*list_).ids())
            if (goes(id) && (!haveSameFields(*versionsOf(id).base, *versionsOf(id).any()) || isChanged(id)))
                keepBack(id, "changed it");
    }

    /// The parts of the result.
    [[nodiscard]] KeyOrder mergedIds()
    {
        MergedOrder order =
            mergeOrder((whole_.base->*list_).ids(), (whole_.ours->*list_).ids(), (whole_.theirs->*list_).ids(), false);
        std::erase_if(order.keys, [&](const Id& id) { return goes(id); });
        for (const Id& id : order.keys)
            if (order.disputed.contains(id))
                conflicts_.disputes.push_back("the two sides put " + titleOf(id) + " in different places");
        return std::move(order.keys);
    }

    [[nodiscard]] Item mergedPart(const Id& id)
    {
        return mergedFields(versionsOf(id), [&] { return titleOf(id); });
    }

    /// Merges the fields of a part, or of something in it, which `title()` names.
    template <class Piece>
    [[nodiscard]] Piece mergedFields(const Versions<Piece>& piece, const auto& title)
    {
        static const Piece blank{};
        Piece merged = *piece.any();
        if (!piece.ours || !piece.theirs)
            return merged;
        const Piece& base = piece.base ? *piece.base : blank;
        forEachPartField<Piece>([&](std::string_view key, Verb verb, auto field) {
            const auto& ours = piece.ours->*field;
            const auto& theirs = piece.theirs->*field;
            if (ours == base.*field)
                merged.*field = theirs;
            else if (theirs != base.*field && theirs != ours)
                conflicts_.disputes.push_back(title() + ": " +
                                              disagreement(key, shownValueOf(ours, verb, asSequence(whole_.ours)),
                                                           shownValueOf(theirs, verb, asSequence(whole_.theirs))));
        });
        return merged;
    }

private:
    static const IndexedSequence* asSequence(const Whole* whole)
    {
        if constexpr (std::is_same_v<Whole, IndexedSequence>)
            return whole;
        return nullptr;
    }

    Versions<Whole> whole_;
    PartList<Item> Whole::* list_;
    Titler titler_;
    PartConflicts& conflicts_;
    std::unordered_set<Id> kept_;
};

} // namespace nearside
