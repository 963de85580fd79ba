#include "core/render/parallel.h"

#include "core/base/progress.h"

#include <QSemaphore>
#include <QThreadPool>

namespace nearside {

void inParallel(std::size_t count, const std::function<void(std::size_t)>& job)
{
    // A QPainter outside the global pool hands each large fill to that pool, and waits. So the jobs run within it, and
    // give way to the window's own painting. QtConcurrent's maps would deadlock when called from it.
    constexpr int priority = -1;
    QThreadPool& pool = *QThreadPool::globalInstance();
    std::vector<std::exception_ptr> failures(count);
    QSemaphore finished;
    std::atomic<bool> cancelled = false;
    for (std::size_t index = 0; index < count; ++index) {
        const auto task = [&, index] {
            try {
                if (!cancelled)
                    job(index);
            } catch (...) {
                failures[index] = std::current_exception();
            }
            finished.release();
        };
        pool.start(task, priority);
    }
    const bool inPool = pool.contains(QThread::currentThread());
    if (inPool)
        pool.releaseThread();
    for (std::size_t done = 1; done <= count; ++done) {
        finished.acquire();
        try {
            reportProgress(static_cast<double>(done) / static_cast<double>(count));
        } catch (const Cancelled&) {
            cancelled = true;
        }
    }
    if (inPool)
        pool.reserveThread();
    stopIfCancelled();
    for (const std::exception_ptr& failure : failures)
        if (failure)
            std::rethrow_exception(failure);
}

} // namespace nearside
