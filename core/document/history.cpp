#include "core/document/history.h"

namespace nearside {

void History::push(Step step)
{
    entries_.resize(done_++);
    entries_.push_back({std::move(step), ++lastState_});
}

void History::extend(const Step& step)
{
    entries_.resize(done_);
    Entry& last = entries_.back();
    last.step.change.append(step.change);
    last.step.selectedAfter = step.selectedAfter;
    last.state = ++lastState_;
}

} // namespace nearside
