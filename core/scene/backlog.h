#pragma once

#include "core/document/record_set.h"
#include "core/scene/pace.h"

#include <atomic>
#include <functional>
#include <span>

namespace nearside {

/// The work that one call may still do, in the units of `ElbowRoute::effort`. Counting it, and not the time, makes an
/// ordinary drawing behave alike on every machine. Several threads may spend it at once.
class Allowance {
public:
    explicit Allowance(Pace pace) : limited_(pace == Pace::Brisk) {}

    [[nodiscard]] bool remains() const { return spent_.load(std::memory_order_relaxed) < perFrame; }
    void spend(std::size_t effort)
    {
        if (limited_)
            spent_.fetch_add(effort, std::memory_order_relaxed);
    }

private:
    static constexpr std::size_t perFrame = 50'000; ///< About 20 ms of one core.

    bool limited_;
    std::atomic<std::size_t> spent_ = 0;
};

/// Slots that wait for some work, each once.
class Backlog {
public:
    [[nodiscard]] bool empty() const { return waiting_.empty(); }
    [[nodiscard]] bool contains(Slot slot) const { return slot < listed_.size() && listed_[slot]; }
    void add(std::span<const Slot> more);

    /// Does `job`, which returns its effort, on every core while the allowance lasts, for the latest slots first.
    /// Returns those that it was done for, which wait no longer.
    std::vector<Slot> workOff(Allowance& allowance, const std::function<std::size_t(Slot)>& job);

private:
    std::vector<Slot> waiting_;
    std::vector<bool> listed_; ///< By slot.
};

} // namespace nearside
