#pragma once

#include "core/document/document.h"

namespace nearside {

/// What can be undone and redone, and whether the document is as it was saved.
class History {
public:
    /// A whole document that took the place of another.
    struct Reload {
        Document before;
        Document after;
        Id shownAfter; ///< The page that came into view.
    };
    struct Step {
        std::string name; ///< For the menu: "Move".
        ChangeList changes;
        std::vector<Id> selectedBefore;
        std::vector<Id> selectedAfter;
        Id shownBefore;               ///< The page that was in view.
        std::optional<Reload> reload; ///< In place of the changes.
    };
    /// Names one state of the document. Undoing a step gives the state from before it.
    using State = std::uint64_t;

    /// A script may rewrite a file without end. Past this many reloads in a row, the first two become one step.
    static constexpr std::ptrdiff_t mostReloadsInARow = 30;

    void push(Step step);
    /// Makes `step` part of the last one, as when a key repeats. If they cancel out, both go, and it returns false.
    bool extend(const Step& step);

    /// Null if there is none.
    [[nodiscard]] const Step* nextUndo() const { return done_ > 0 ? &entries_[done_ - 1].step : nullptr; }
    [[nodiscard]] const Step* nextRedo() const { return done_ < entries_.size() ? &entries_[done_].step : nullptr; }
    /// These return the step, for the caller to apply backwards or forwards.
    const Step& undo() { return entries_[--done_].step; }
    const Step& redo() { return entries_[done_++].step; }

    [[nodiscard]] State state() const { return done_ > 0 ? entries_[done_ - 1].state : 0; }

private:
    struct Entry {
        Step step;
        State state = 0;
    };

    void limitReloads();

    std::vector<Entry> entries_;
    std::size_t done_ = 0;
    State lastState_ = 0;
};

} // namespace nearside
