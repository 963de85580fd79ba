#include "core/document/history.h"

namespace nearside {

void History::push(Step step)
{
    entries_.resize(done_++);
    entries_.push_back({std::move(step), ++lastState_});
    limitReloads();
}

void History::limitReloads()
{
    const auto isEdit = [](const Entry& entry) { return !entry.step.reload; };
    const auto first = std::find_if(entries_.rbegin(), entries_.rend(), isEdit).base();
    if (entries_.end() - first <= mostReloadsInARow)
        return;
    Step& second = std::next(first)->step;
    second.reload->before = std::move(first->step.reload->before);
    second.shownBefore = first->step.shownBefore;
    entries_.erase(first);
    --done_;
}

bool History::extend(const Step& step)
{
    entries_.resize(done_);
    Entry& last = entries_.back();
    last.step.changes.append(step.changes);
    last.step.selectedAfter = step.selectedAfter;
    last.state = ++lastState_;
    if (!last.step.changes.empty())
        return true;
    entries_.resize(--done_);
    return false;
}

} // namespace nearside
