#include "core/document/history.h"

namespace nearside {

void History::push(Step step)
{
    entries_.resize(done_++);
    entries_.push_back({std::move(step), ++lastState_});
}

bool History::extend(const Step& step)
{
    entries_.resize(done_);
    Entry& last = entries_.back();
    last.step.change.append(step.change);
    last.step.selectedAfter = step.selectedAfter;
    last.state = ++lastState_;
    if (!last.step.change.empty())
        return true;
    entries_.resize(--done_);
    return false;
}

} // namespace nearside
