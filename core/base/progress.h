#pragma once

#include <atomic>
#include <exception>

namespace nearside {

/// Ends a job whose `Progress` was cancelled. It is no `Error`, so readers that forgive a fault let it pass.
struct Cancelled : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// How far a job has come. One thread does the job, and another may watch and cancel it.
struct Progress {
    std::atomic<double> fraction = 0; ///< Rises from 0 to 1. It stays at 0 while the job cannot tell.
    std::atomic<bool> cancelled = false;
};

/// While it lives, it says where this thread's reports go. With none they go nowhere.
class ProgressScope {
public:
    explicit ProgressScope(Progress& progress);
    /// A stage that takes the enclosing scope from one fraction to another.
    ProgressScope(double from, double to);
    ~ProgressScope();
    ProgressScope(const ProgressScope&) = delete;
    ProgressScope& operator=(const ProgressScope&) = delete;

private:
    friend void reportProgress(double fraction);

    const ProgressScope* outer_;
    Progress* progress_ = nullptr;
    double start_ = 0;
    double length_ = 1;
};

/// The stage for one of `count` equal steps.
[[nodiscard]] inline ProgressScope stepOf(std::size_t index, std::size_t count)
{
    const double length = 1 / static_cast<double>(count);
    return {static_cast<double>(index) * length, static_cast<double>(index + 1) * length};
}

/// Says how much of the innermost scope is done, or throws `Cancelled`. Cheap enough to call for every element.
void reportProgress(double fraction);

/// Visits the items, which are about all that the innermost scope has to do.
void forEachReporting(const auto& items, const auto& visit)
{
    for (std::size_t done = 0; const auto& item : items) {
        visit(item);
        reportProgress(static_cast<double>(++done) / static_cast<double>(items.size()));
    }
}

/// For a loop that doesn't know how long it is.
inline void stopIfCancelled()
{
    reportProgress(0);
}

} // namespace nearside
