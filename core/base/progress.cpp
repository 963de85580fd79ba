#include "core/base/progress.h"

#include <utility>

namespace nearside {
namespace {

thread_local const ProgressScope* innermostScope = nullptr;

} // namespace

ProgressScope::ProgressScope(Progress& progress) : outer_(std::exchange(innermostScope, this)), progress_(&progress) {}

ProgressScope::ProgressScope(double from, double to) : outer_(std::exchange(innermostScope, this))
{
    if (outer_) {
        progress_ = outer_->progress_;
        start_ = outer_->start_ + outer_->length_ * from;
        length_ = outer_->length_ * (to - from);
    }
}

ProgressScope::~ProgressScope()
{
    innermostScope = outer_;
}

void reportProgress(double fraction)
{
    const ProgressScope* scope = innermostScope;
    if (!scope || !scope->progress_)
        return;
    Progress& progress = *scope->progress_;
    if (progress.cancelled.load(std::memory_order_relaxed))
        throw Cancelled{};
    const double whole = scope->start_ + scope->length_ * fraction;
    if (whole > progress.fraction.load(std::memory_order_relaxed))
        progress.fraction.store(whole, std::memory_order_relaxed);
}

} // namespace nearside
