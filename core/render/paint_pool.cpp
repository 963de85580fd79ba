#include "core/render/paint_pool.h"

#include "core/base/progress.h"

#include <QSemaphore>
#include <QThreadPool>

namespace nearside {

void inPaintPool(std::size_t count, const std::function<void(std::size_t)>& job)
{
    // A QPainter outside the global pool hands each large fill to that pool, and waits. So the jobs run within it, and
    // give way to the window's own painting. A thread of the pool does them itself: waiting could deadlock, and Qt
    // 6.4's `releaseThread` corrupts a queue that holds jobs of low priority.
    constexpr int priority = -1;
    QThreadPool& pool = *QThreadPool::globalInstance();
    if (pool.contains(QThread::currentThread())) {
        for (std::size_t index = 0; index < count; ++index)
            job(index);
        return;
    }
    std::vector<std::exception_ptr> failures(count);
    const auto finished = std::make_shared<QSemaphore>(); // The last release may outlast this call.
    std::atomic<bool> cancelled = false;
    for (std::size_t index = 0; index < count; ++index) {
        const auto task = [&, index, finished] {
            try {
                if (!cancelled)
                    job(index);
            } catch (...) {
                failures[index] = std::current_exception();
            }
            finished->release();
        };
        pool.start(task, priority);
    }
    for (std::size_t done = 1; done <= count; ++done) {
        finished->acquire();
        try {
            reportProgress(static_cast<double>(done) / static_cast<double>(count));
        } catch (const Cancelled&) {
            cancelled = true;
        }
    }
    stopIfCancelled();
    for (const std::exception_ptr& failure : failures)
        if (failure)
            std::rethrow_exception(failure);
}

} // namespace nearside
