#pragma once

#include "core/document/change.h"
#include "core/scene/backlinks.h"
#include "core/scene/wiring.h"

#include <set>

namespace nearside {

/// Keeps the resolved values of a page true as it changes. It knows what depends on what, and so what must be worked
/// out again and in which order. How a value is worked out is up to each kind.
///
/// An element whose targets all lie as they are stored is resolved on any core, and at a brisk pace may be put off.
/// One with a target that is itself resolved is *chained*: it comes after its inputs, and is never put off.
class Resolver {
public:
    Resolver(const Page& page, Pace pace);

    /// Follows `edits`, which `page` has had; `editSlots` says where each was or now is.
    /// Returns the elements whose value may have changed.
    std::vector<Slot> update(const Page& page, std::span<const Edit<Element>> edits, std::span<const Slot> editSlots,
                             Pace pace);
    [[nodiscard]] bool lags() const { return !waiting_.empty() || wiring_.lags(); }

    [[nodiscard]] const ResolvedValues& values() const { return values_; }
    /// For setting what nothing here depends on, which is each course's `Tidying`.
    [[nodiscard]] ResolvedValues& values() { return values_; }
    [[nodiscard]] const Backlinks& dependents() const { return dependents_; }
    [[nodiscard]] const SpatialIndex& titles() const { return wiring_.obstacles().titles(); }
    [[nodiscard]] const std::set<Slot>& endless() const { return endless_; }
    /// Rising. An element that refers to it twice is there twice.
    [[nodiscard]] std::span<const Slot> dependentsOf(const Id& element) const { return dependents_.to(element); }

private:
    /// Where an element with a value stands among the others.
    struct Node {
        bool isChained = false;
        bool hasDependents = false;
    };

    void relink(Slot slot, const Element* before, const Element* after);
    void addSharers(std::vector<Slot>& lines, const Page& page, std::span<const Edit<Element>> edits) const;
    void addValue(Slot slot);
    void measureIfCrowded(const Page& page, Slot slot);
    [[nodiscard]] std::vector<Slot> inputsOf(const Page& page, Slot slot) const;
    [[nodiscard]] std::vector<Slot> withDependents(const Page& page, std::vector<Slot> pending) const;

    std::vector<Slot> resolveWaiting(const Page& page, std::vector<Slot> stale, Allowance& allowance);
    std::vector<Slot> resolveChained(const Page& page, std::span<const Slot> changed);
    void resolveRing(const Page& page, std::span<Slot> ring);
    std::size_t resolve(const Page& page, Slot slot, Care care);
    std::vector<Slot> extend(const Page& page, std::span<const Slot> changed, std::vector<Slot> others);
    std::vector<Slot> spreadIfSettled(const Page& page, Allowance& allowance);

    Units units_; ///< In which the dimensions were last worked out.
    ResolvedValues values_;
    std::vector<Node> nodes_; ///< By slot.
    Backlinks dependents_;
    std::set<Slot> endless_; ///< The constructions that have an extent.
    Backlog waiting_;
    Wiring wiring_;
};

} // namespace nearside
